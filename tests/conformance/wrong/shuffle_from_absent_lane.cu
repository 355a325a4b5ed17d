// A sum includes values shuffled from lanes that have left the kernel.
// build: nvcc shuffle_from_absent_lane.cu
// expect-cpu-model: warp-mask:
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void sum(int* data, int count) {
  if (threadIdx.x >= count) return;
  int value = data[threadIdx.x];
  for (int step = 1; step < 32; step *= 2) value += __shfl_xor_sync(0xffffffff, value, step);
  data[threadIdx.x] = value;
}

int main() {
  Ints data(32);
  sum<<<1, 32>>>(data.get(), 21);
  SHOW(cudaDeviceSynchronize());
}
