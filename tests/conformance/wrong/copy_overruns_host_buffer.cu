// The device's buffer is long enough for the copy, and the host's is not.
// build: nvcc copy_overruns_host_buffer.cu
// expect-cpu-model: out-of-bounds: cudaMemcpy of
// expect-output: cudaMemcpy(data.get(), host, 128, cudaMemcpyHostToDevice): cudaSuccess
#include "../support.h"

int main() {
  Ints data(32);
  int* host = new int[24]();
  SHOW(cudaMemcpy(data.get(), host, 128, cudaMemcpyHostToDevice));
  delete[] host;
}
