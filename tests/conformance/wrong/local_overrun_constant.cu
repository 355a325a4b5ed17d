// A loop goes one step past a local array. The optimiser can see that, and may drop the access.
// build: nvcc local_overrun_constant.cu
// expect-cpu-model: out-of-bounds: write of 4 bytes past the end of local memory
// expect-gpu: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void powers(int* data) {
  int table[3];
  for (int i = 0; i <= 3; ++i) table[i] = 1 << i;
  data[threadIdx.x] = table[2];
}

int main() {
  Ints data(8);
  powers<<<1, 8>>>(data.get());
  SHOW(cudaDeviceSynchronize());
}
