// expect-reason: 1100003 cells
#include "device_buffer.h"
#include "river_dye.h"

__device__ float next_value(const float* dye, int i, int count) {
  const float upstream = i > 0 ? dye[i - 1] : 0;
  const float downstream = i + 1 < count ? dye[i + 1] : 0;
  return kFromUpstream * upstream + kStays * dye[i] + kFromDownstream * downstream;
}

__global__ void flow(float* dye, int count, int steps) {
  __shared__ float next[12288];
  for (int step = 0; step < steps; ++step) {
    for (int i = threadIdx.x; i < count; i += blockDim.x) next[i] = next_value(dye, i, count);
    __syncthreads();
    for (int i = threadIdx.x; i < count; i += blockDim.x) dye[i] = next[i];
    __syncthreads();
  }
}

void spread_dye(float* dye, int count, int steps) {
  constexpr int kBlockSize = 256;
  flow<<<1, kBlockSize>>>(dye, count, steps);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
