// A host function in a stream may make no CUDA call.
// build: nvcc call_in_host_function.cu
// expect-cpu-model: host-function:
// expect-output: cudaMalloc(static_cast<void**>(memory), 4): cudaErrorNotPermitted
// expect-output: cudaStreamSynchronize(stream): cudaSuccess
#include "../support.h"

void allocate(void* memory) { SHOW(cudaMalloc(static_cast<void**>(memory), 4)); }

int main() {
  void* memory = nullptr;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaLaunchHostFunc(stream, allocate, &memory);
  SHOW(cudaStreamSynchronize(stream));
  cudaStreamDestroy(stream);
}
