// expect-reason: 1100003 stations
#include "cuda_check.h"
#include "wind_chill.h"

// The North American wind chill index, in degrees Celsius.
__device__ float feels_like(float celsius, float wind_kmh) {
  const float wind_factor = powf(wind_kmh, 0.16f);
  return 13.12f + 0.6215f * celsius + (0.3965f * celsius - 11.37f) * wind_factor;
}

__global__ void chill_stations(const float* celsius, const float* wind_kmh, float* chill,
                               int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) chill[i] = feels_like(celsius[i], wind_kmh[i]);
}

void wind_chill(const float* celsius, const float* wind_kmh, float* chill, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = 4096;
  chill_stations<<<blocks, kBlockSize>>>(celsius, wind_kmh, chill, count);
  CUDA_CHECK(cudaGetLastError());
}
