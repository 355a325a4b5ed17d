// What each call returns after a kernel has failed, before and after cudaDeviceReset.
// build: nvcc reset_after_sticky_error.cu
// expect-cpu-model: trap:
// expect-output: cudaDeviceSynchronize(): cudaErrorLaunchFailure
// expect-output: cudaMalloc(&before, 4): cudaErrorLaunchFailure
// expect-output: cudaDeviceReset(): cudaSuccess
// expect-output: cudaMalloc(&after, 4): cudaErrorDevicesUnavailable
#include "../support.h"

__global__ void stop() { __trap(); }

int main() {
  void *before = nullptr, *after = nullptr;
  stop<<<1, 1>>>();
  SHOW(cudaDeviceSynchronize());
  cudaGetLastError();
  SHOW(cudaMalloc(&before, 4));
  SHOW(cudaDeviceReset());
  SHOW(cudaMalloc(&after, 4));
}
