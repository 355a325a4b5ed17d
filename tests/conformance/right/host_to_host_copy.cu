// cudaMemcpyAsync from host memory to host memory has finished when it returns.
// build: nvcc host_to_host_copy.cu
// expect-output: pinned 225, pageable 196
#include "../support.h"

int main() {
  int *from = nullptr, *to = nullptr;
  int pageable[16] = {};
  cudaMallocHost(&from, sizeof pageable);
  cudaMallocHost(&to, sizeof pageable);
  for (int i = 0; i < 16; ++i) from[i] = i * i;
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaMemcpyAsync(to, from, sizeof pageable, cudaMemcpyHostToHost, stream);
  from[15] = 0;
  cudaMemcpyAsync(pageable, to, sizeof pageable, cudaMemcpyHostToHost, stream);
  printf("pinned %d, pageable %d\n", to[15], pageable[14]);
  cudaStreamDestroy(stream);
  cudaFreeHost(from);
  cudaFreeHost(to);
}
