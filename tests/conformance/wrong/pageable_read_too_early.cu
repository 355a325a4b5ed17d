// cudaMemcpyAsync into pageable memory only might wait for the copy.
// build: nvcc pageable_read_too_early.cu
// expect-cpu-model: unsynchronized: the host reads a result
// expect-output: cudaStreamSynchronize(stream): cudaSuccess
#include "../support.h"

int main() {
  Ints data(32);
  int* host = new int[32]();
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMemcpyAsync(host, data.get(), 128, cudaMemcpyDeviceToHost, stream);
  const bool negative = host[1] < 0;
  SHOW(cudaStreamSynchronize(stream));
  delete[] host;
  return negative;
}
