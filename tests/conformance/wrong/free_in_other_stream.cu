// cudaFreeAsync waits only for its own stream, and the kernel runs in another.
// build: nvcc free_in_other_stream.cu
// expect-cpu-model: race:
// expect-output: cudaFreeAsync(data, other): cudaSuccess
#include "../support.h"

__global__ void fill(int* data) { data[threadIdx.x] = 1; }

int main() {
  cudaStream_t user, other;
  cudaStreamCreate(&user);
  cudaStreamCreate(&other);
  int* data = nullptr;
  cudaMallocAsync(&data, 128, user);
  cudaStreamSynchronize(user);
  fill<<<1, 32, 0, user>>>(data);
  SHOW(cudaFreeAsync(data, other));
  cudaDeviceSynchronize();
}
