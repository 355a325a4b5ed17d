// expect-reason: 300007 legs
#include "cuda_check.h"
#include "flight_legs.h"
#include "great_circle.h"

__global__ void measure_legs(const Place* stops, float* kilometres, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) kilometres[i] = great_circle_km(stops[i], stops[i + 1]);
}

void flight_legs(const Place* stops, float* kilometres, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = 1024;
  measure_legs<<<blocks, kBlockSize>>>(stops, kilometres, count);
  CUDA_CHECK(cudaGetLastError());
}
