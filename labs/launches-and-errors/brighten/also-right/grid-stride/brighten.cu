#include "brighten.h"
#include "cuda_check.h"

__global__ void scale_pixels(const float* pixels, float gain, float* brightened, int count) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    brightened[i] = fminf(pixels[i] * gain, 1.0f);
  }
}

void brighten(const float* pixels, float gain, float* brightened, int count) {
  scale_pixels<<<4, 128>>>(pixels, gain, brightened, count);
  CUDA_CHECK(cudaGetLastError());
}
