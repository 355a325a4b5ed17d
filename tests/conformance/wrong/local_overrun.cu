// An index runs from one local array into its neighbour.
// build: nvcc local_overrun.cu
// expect-cpu-model: out-of-bounds: write of 4 bytes past the end of local memory
// expect-gpu: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void tally(int* data, int bin) {
  int before[8] = {}, counts[4] = {}, after[8] = {};
  before[bin] = after[bin] = 1;
  counts[bin] = 2;
  data[threadIdx.x] = before[threadIdx.x] + counts[threadIdx.x % 4] + after[threadIdx.x];
}

int main() {
  Ints data(8);
  tally<<<1, 8>>>(data.get(), 4);
  SHOW(cudaDeviceSynchronize());
}
