// A kernel follows cudaFreeAsync in the same stream.
// build: nvcc use_after_free_in_stream.cu
// expect-cpu-model: use-after-free
// expect-sanitizer(memcheck): Invalid __global__ write of size 4
// expect-output: cudaFreeAsync(data, stream): cudaSuccess
#include "../support.h"

__global__ void fill(int* data) { data[threadIdx.x] = 1; }

int main() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  int* data = nullptr;
  cudaMallocAsync(&data, 128, stream);
  SHOW(cudaFreeAsync(data, stream));
  fill<<<1, 32, 0, stream>>>(data);
  cudaDeviceSynchronize();
}
