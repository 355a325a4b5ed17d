// No thread meets the condition that sets a shared variable. The optimiser may assume that one did.
// build: nvcc unwritten_shared_scalar.cu
// expect-cpu-model: uninitialized: read of 4 bytes of shared memory
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void scale(int* data) {
  __shared__ int factor;
  if (threadIdx.x == blockDim.x) factor = 3;
  __syncthreads();
  data[threadIdx.x] *= factor;
}

int main() {
  Ints data(32);
  scale<<<1, 32>>>(data.get());
  SHOW(cudaDeviceSynchronize());
}
