// The pointer is null on the path that runs. The optimiser assumes the other path.
// build: nvcc store_through_maybe_null.cu
// expect-cpu-model: null-pointer
// expect-gpu: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void mark(int* data, int count) {
  int* slot = nullptr;
  if (count > 100) slot = data;
  *slot = count;
}

int main() {
  Ints data(8);
  mark<<<1, 1>>>(data.get(), 8);
  SHOW(cudaDeviceSynchronize());
}
