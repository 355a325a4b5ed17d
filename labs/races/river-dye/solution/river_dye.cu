#include <utility>

#include "device_buffer.h"
#include "river_dye.h"

__device__ float next_value(const float* dye, int i, int count) {
  const float upstream = i > 0 ? dye[i - 1] : 0;
  const float downstream = i + 1 < count ? dye[i + 1] : 0;
  return kFromUpstream * upstream + kStays * dye[i] + kFromDownstream * downstream;
}

__global__ void flow(const float* dye, float* next, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) next[i] = next_value(dye, i, count);
}

void spread_dye(float* dye, int count, int steps) {
  DeviceBuffer<float> scratch(count);
  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  float* current = dye;
  float* next = scratch.data();
  // Each launch begins only when every block of the one before has finished.
  for (int step = 0; step < steps; ++step) {
    flow<<<blocks, kBlockSize>>>(current, next, count);
    CUDA_CHECK(cudaGetLastError());
    std::swap(current, next);
  }
  if (current != dye) {
    CUDA_CHECK(cudaMemcpy(dye, current, scratch.bytes(), cudaMemcpyDeviceToDevice));
  }
  CUDA_CHECK(cudaDeviceSynchronize());
}
