// Streams that have been destroyed take no memory.
// build: nvcc many_streams.cu
// skip(memcheck): its own records grow with each launch
// skip(racecheck): its own records grow with each launch
// skip(initcheck): its own records grow with each launch
// skip(synccheck): its own records grow with each launch
// expect-output: grew by less than 16 MiB
// expect-output: result 772478379 cudaSuccess
#include <sys/resource.h>

#include "../support.h"

__global__ void bump(int* data) { data[threadIdx.x] += 1; }

long peak_kib_after(int streams, int* data) {
  for (int i = 0; i < streams; ++i) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    bump<<<1, 32, 0, stream>>>(data);
    cudaStreamSynchronize(stream);
    cudaStreamDestroy(stream);
  }
  rusage usage = {};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

int main() {
  Ints data(32);
  const long before = peak_kib_after(1000, data.get());
  const long after = peak_kib_after(9000, data.get());
  printf("grew by %s than 16 MiB\n", after - before < 16L * 1024 ? "less" : "more");
  data.print();
}
