// expect-reason: 1100003 heights
#include "cuda_check.h"
#include "trail_gradient.h"

__device__ float clamped_at(const float* values, int i, int count) {
  return values[min(max(i, 0), count - 1)];
}

__global__ void find_gradients(const float* heights, float spacing, float* gradients, int count) {
  __shared__ float smoothed[12288];
  for (int i = threadIdx.x; i < count; i += blockDim.x) {
    smoothed[i] =
        (clamped_at(heights, i - 1, count) + heights[i] + clamped_at(heights, i + 1, count)) / 3;
  }
  __syncthreads();
  for (int i = threadIdx.x; i < count; i += blockDim.x) {
    const float rise = clamped_at(smoothed, i + 1, count) - clamped_at(smoothed, i - 1, count);
    gradients[i] = rise / (2 * spacing);
  }
}

void trail_gradient(const float* heights, float spacing, float* gradients, int count) {
  find_gradients<<<1, 256>>>(heights, spacing, gradients, count);
  CUDA_CHECK(cudaGetLastError());
}
