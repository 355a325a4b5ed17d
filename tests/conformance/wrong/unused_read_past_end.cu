// The read comes before its guard. The optimiser moves it behind, so a GPU never makes it.
// build: nvcc unused_read_past_end.cu
// expect-cpu-model: out-of-bounds: read of 4 bytes past the end
// expect-sanitizer(memcheck): ERROR SUMMARY: 0 errors
// expect-output: result 1246601922 cudaSuccess
#include "../support.h"

__global__ void twice(int* data, int count) {
  const int value = data[threadIdx.x];
  if (threadIdx.x < count) data[threadIdx.x] = 2 * value;
}

int main() {
  Ints data(30);
  twice<<<1, 32>>>(data.get(), 30);
  data.print();
}
