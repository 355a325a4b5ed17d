// Launches without the angle brackets, and questions about a kernel.
// build: nvcc launch_calls.cu
// expect-output: cudaLaunchKernel(untyped, 2, 64, arguments, 256, nullptr): cudaSuccess
// expect-output: cudaLaunchKernelEx(&config, scale, pointer, step, shift): cudaSuccess
// expect-output: cudaLaunchKernelExC(&config, untyped, arguments): cudaSuccess
// expect-output: cudaFuncGetAttributes(&attributes, scale): cudaSuccess
// expect-output: 256 shared bytes, 128 threads
// expect-output: result 481941748 cudaSuccess
#include "../support.h"

struct Step {
  char factor;
  double offset;
};

__global__ void __launch_bounds__(128) scale(int* data, Step step, short shift) {
  __shared__ int fixed[64];
  extern __shared__ int sized[];
  fixed[threadIdx.x] = data[global_index()] * step.factor;
  sized[threadIdx.x] = static_cast<int>(step.offset) + shift;
  __syncthreads();
  data[global_index()] = fixed[63 - threadIdx.x] + sized[threadIdx.x ^ 1];
}

int main() {
  Ints data(128);
  int* pointer = data.get();
  Step step = {3, 7.5};
  short shift = -2;
  void* arguments[] = {static_cast<void*>(&pointer), &step, &shift};
  const void* untyped = reinterpret_cast<const void*>(scale);
  SHOW(cudaLaunchKernel(untyped, 2, 64, arguments, 256, nullptr));
  step.factor = 5;
  cudaLaunchConfig_t config = {};
  config.gridDim = 2;
  config.blockDim = 64;
  config.dynamicSmemBytes = 256;
  SHOW(cudaLaunchKernelEx(&config, scale, pointer, step, shift));
  SHOW(cudaLaunchKernelExC(&config, untyped, arguments));
  cudaFuncAttributes attributes = {};
  SHOW(cudaFuncGetAttributes(&attributes, scale));
  printf("%zu shared bytes, %d threads\n", attributes.sharedSizeBytes,
         attributes.maxThreadsPerBlock);
  data.print();
}
