// A stream uses memory from cudaMallocAsync without waiting for the stream that allocates it.
// build: nvcc allocation_in_other_stream.cu
// expect-cpu-model: race:
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void fill(int* data) { data[threadIdx.x] = 1; }

int main() {
  cudaStream_t owner, user;
  cudaStreamCreate(&owner);
  cudaStreamCreate(&user);
  int* data = nullptr;
  cudaMallocAsync(&data, 128, owner);
  fill<<<1, 32, 0, user>>>(data);
  SHOW(cudaDeviceSynchronize());
  cudaFree(data);
}
