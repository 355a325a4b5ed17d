// Two branches reach one barrier, each through its own call of a helper.
// build: nvcc barrier_in_helper.cu
// skip(gpu): a divergent barrier may hang a GPU
// expect-cpu-model: divergent-barrier:
#include "../support.h"

__device__ void store_and_wait(int* slot, int value) {
  *slot = value;
  __syncthreads();
}

__global__ void work(int* data) {
  if (threadIdx.x < 64) {
    store_and_wait(&data[threadIdx.x], 1);
  } else {
    store_and_wait(&data[threadIdx.x], 2);
  }
}

int main() {
  Ints data(96);
  work<<<1, 96>>>(data.get());
  cudaDeviceSynchronize();
}
