// A memset leaves out the last byte of a value that a kernel reads.
// build: nvcc partly_written_value.cu
// expect-cpu-model: uninitialized: read of 8 bytes of global memory
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void bump(long long* data) { data[threadIdx.x] += 1; }

int main() {
  long long* data = nullptr;
  cudaMalloc(&data, 64);
  cudaMemset(data, 0, 63);
  bump<<<1, 8>>>(data);
  SHOW(cudaDeviceSynchronize());
  cudaFree(data);
}
