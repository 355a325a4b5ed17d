// volatile does not stand in for the barrier between two warps.
// build: nvcc volatile_missing_barrier.cu
// expect-cpu-model: race:
// expect-cpu-model: of shared memory races with another
// expect-sanitizer(racecheck): Race reported between
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void reverse(int* data) {
  volatile __shared__ int tile[96];
  tile[threadIdx.x] = 0;
  __syncthreads();
  tile[threadIdx.x] = data[threadIdx.x];
  data[threadIdx.x] = tile[(threadIdx.x + 32) % 96];
}

int main() {
  Ints data(96);
  reverse<<<1, 96>>>(data.get());
  SHOW(cudaDeviceSynchronize());
}
