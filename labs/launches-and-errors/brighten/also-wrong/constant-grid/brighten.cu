// expect-reason: 1100003 pixels
#include "brighten.h"
#include "cuda_check.h"

__global__ void scale_pixels(const float* pixels, float gain, float* brightened, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) brightened[i] = fminf(pixels[i] * gain, 1.0f);
}

void brighten(const float* pixels, float gain, float* brightened, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = 4096;
  scale_pixels<<<blocks, kBlockSize>>>(pixels, gain, brightened, count);
  CUDA_CHECK(cudaGetLastError());
}
