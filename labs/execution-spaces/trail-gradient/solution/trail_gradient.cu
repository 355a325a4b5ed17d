#include "cuda_check.h"
#include "device_buffer.h"
#include "trail_gradient.h"

__device__ float clamped_at(const float* values, int i, int count) {
  return values[min(max(i, 0), count - 1)];
}

__global__ void smooth(const float* heights, float* smoothed, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  smoothed[i] =
      (clamped_at(heights, i - 1, count) + heights[i] + clamped_at(heights, i + 1, count)) / 3;
}

__global__ void find_gradients(const float* smoothed, float spacing, float* gradients, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  const float rise = clamped_at(smoothed, i + 1, count) - clamped_at(smoothed, i - 1, count);
  gradients[i] = rise / (2 * spacing);
}

void trail_gradient(const float* heights, float spacing, float* gradients, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  DeviceBuffer<float> smoothed(count);
  smooth<<<blocks, kBlockSize>>>(heights, smoothed.data(), count);
  CUDA_CHECK(cudaGetLastError());
  find_gradients<<<blocks, kBlockSize>>>(smoothed.data(), spacing, gradients, count);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
