// The launch calls take any address, and refuse one that is no kernel's. The name of the error
// for a host function is left open.
// build: nvcc launch_of_no_kernel.cu
// expect-output: cudaLaunchKernel(function, 1, 1, nullptr, 0, nullptr): cudaErrorInvalid
// expect-output: cudaLaunchKernel(nothing, 1, 1, nullptr, 0, nullptr): cudaErrorInvalidDeviceFunction
// expect-output: cudaFuncGetAttributes(&attributes, function): cudaErrorInvalid
// expect-output: cudaLaunchKernel(work, 1, 1, nullptr, 0, nullptr): cudaSuccess
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void work() {}

void on_host() {}

int main() {
  const void* function = reinterpret_cast<const void*>(on_host);
  const void* nothing = nullptr;
  cudaFuncAttributes attributes;
  SHOW(cudaLaunchKernel(function, 1, 1, nullptr, 0, nullptr));
  SHOW(cudaLaunchKernel(nothing, 1, 1, nullptr, 0, nullptr));
  SHOW(cudaFuncGetAttributes(&attributes, function));
  cudaGetLastError();
  SHOW(cudaLaunchKernel(work, 1, 1, nullptr, 0, nullptr));
  SHOW(cudaDeviceSynchronize());
}
