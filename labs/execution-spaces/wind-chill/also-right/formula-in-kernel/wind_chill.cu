#include "cuda_check.h"
#include "wind_chill.h"

__global__ void chill_stations(const float* celsius, const float* wind_kmh, float* chill,
                               int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  const float wind_factor = powf(wind_kmh[i], 0.16f);
  chill[i] = 13.12f + 0.6215f * celsius[i] + (0.3965f * celsius[i] - 11.37f) * wind_factor;
}

void wind_chill(const float* celsius, const float* wind_kmh, float* chill, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  chill_stations<<<blocks, kBlockSize>>>(celsius, wind_kmh, chill, count);
  CUDA_CHECK(cudaGetLastError());
}
