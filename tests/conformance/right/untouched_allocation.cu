// A large allocation costs the host only the part that is touched.
// build: nvcc untouched_allocation.cu
// skip(gpu): it would take 4 GiB of a shared GPU
// expect-output: last 7, host memory under 256 MiB
#include <sys/resource.h>

#include "../support.h"

__global__ void mark(char* byte) { *byte = 7; }

int main() {
  constexpr size_t kBytes = size_t{4} << 30;
  char* pool = nullptr;
  char last = 0;
  cudaMalloc(&pool, kBytes);
  mark<<<1, 1>>>(pool + kBytes - 1);
  cudaMemcpy(&last, pool + kBytes - 1, 1, cudaMemcpyDeviceToHost);
  cudaFree(pool);
  rusage usage = {};
  getrusage(RUSAGE_SELF, &usage);
  printf("last %d, host memory %s 256 MiB\n", last,
         usage.ru_maxrss < 256L * 1024 ? "under" : "over");
}
