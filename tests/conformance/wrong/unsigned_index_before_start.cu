// An unsigned index that should be -1, into a shared and a local array.
// build: nvcc unsigned_index_before_start.cu
// skip(gpu): what a GPU does depends on where the compiler puts each array
// expect-cpu-model: before the start of shared memory
// expect-cpu-model: before the start of local memory
#include "../support.h"

__global__ void shift(int* data) {
  __shared__ int tile[32];
  const int steps[4] = {data[0], data[1], data[2], data[3]};
  tile[threadIdx.x] = 1;
  __syncthreads();
  data[4 + threadIdx.x] = tile[threadIdx.x - 1];
  data[4 + threadIdx.x] += steps[threadIdx.x % 4 - 1];
}

int main() {
  Ints data(36);
  shift<<<1, 32>>>(data.get());
  cudaDeviceSynchronize();
}
