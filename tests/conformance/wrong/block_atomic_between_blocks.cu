// An atomic with a block's scope is not atomic between blocks. The report names this file's line,
// although the instruction comes from one of CUDA's headers.
// build: nvcc block_atomic_between_blocks.cu
// expect-cpu-model: block_atomic_between_blocks.cu:9: race:
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void find_largest(const int* data, int* largest) {
  atomicMax_block(largest, data[global_index()]);
}

int main() {
  Ints data(96), largest(1);
  find_largest<<<3, 32>>>(data.get(), largest.get());
  SHOW(cudaDeviceSynchronize());
}
