// A block's atomics on its own counter, which a device-wide atomic then adds to the total.
// build: nvcc scoped_atomics.cu
// expect-output: result 102248 cudaSuccess
#include "../support.h"

__global__ void add(const int* data, int* partial, int* total) {
  atomicAdd_block(&partial[blockIdx.x], data[global_index()]);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(total, partial[blockIdx.x]);
  if (threadIdx.x == 1) atomicAdd_system(total, 1);
}

int main() {
  Ints data(210), partial(3, kZeros), total(1);
  add<<<3, 70>>>(data.get(), partial.get(), total.get());
  total.print();
}
