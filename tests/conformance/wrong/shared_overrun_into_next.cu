// An index runs from one shared array into its neighbour.
// build: nvcc shared_overrun_into_next.cu
// expect-cpu-model: out-of-bounds: write of 4 bytes past the end of shared memory
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void shift(int* data) {
  __shared__ int before[32], shifted[32], after[32];
  before[threadIdx.x] = shifted[threadIdx.x] = after[threadIdx.x] = 0;
  __syncthreads();
  shifted[threadIdx.x + 1] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = before[threadIdx.x] + shifted[threadIdx.x] + after[threadIdx.x];
}

int main() {
  Ints data(32);
  shift<<<1, 32>>>(data.get());
  SHOW(cudaDeviceSynchronize());
}
