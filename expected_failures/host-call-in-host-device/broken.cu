// Changes the exposure of a photograph, working in linear light.
// build: nvcc broken.cu
// expect-gpu: wrong result
// expect-cpu-model: the kernel calls a function that has no device code
// skip(clang): clang rejects the call
#include "../../samples/common/device_buffer.h"
#include "../../samples/common/results.h"

float to_linear(float pixel) { return pixel * pixel; }

__host__ __device__ float expose(float pixel, float gain) {
  // There is no GPU version of to_linear for the GPU version of expose to call.
  // expect-warning(nvcc): calling a __host__ function("to_linear(float)") from a __host__ __device__ function("expose")
  // expect-error(clang): reference to __host__ function 'to_linear' in __host__ __device__ function
  return sqrtf(to_linear(pixel) * gain);
}

__global__ void expose_all(float* pixels, int count, float gain) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) pixels[i] = expose(pixels[i], gain);
}

int main() {
  constexpr int count = 61 * 47;
  constexpr float gain = 0.5f;
  std::vector<float> expected = varied_values(count, 0.1f, 1.0f);
  DeviceBuffer<float> pixels(expected);

  constexpr int threads = 256;
  expose_all<<<(count + threads - 1) / threads, threads>>>(pixels.data(), count, gain);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());

  for (float& pixel : expected) pixel *= std::sqrt(gain);
  return check_results("exposed pixels", pixels.to_host(), expected);
}
