// The host's plain read only seeds a compare-and-swap loop, while a kernel adds atomically.
// build: nvcc host_atomics_on_managed.cu
// needs: managed-memory
// skip(gpu): only some GPUs let the host update managed memory while a kernel runs
// expect-output: total 1064
#include "../support.h"

__global__ void count(int* total) { atomicAdd_system(total, 1); }

int main() {
  int* total = nullptr;
  cudaMallocManaged(&total, sizeof(int));
  *total = 0;
  count<<<2, 32>>>(total);
  int seen = *total;
  while (!__sync_bool_compare_and_swap(total, seen, seen + 1000)) seen = *total;
  cudaDeviceSynchronize();
  printf("total %d\n", *total);
  cudaFree(total);
}
