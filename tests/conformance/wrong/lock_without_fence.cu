// No fence follows the atomic that takes the lock, so the read may see an old total.
// build: nvcc lock_without_fence.cu
// expect-cpu-model: race:
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void add(int* lock, int* total) {
  for (int tries = 0; tries < 1000000; ++tries) {
    if (atomicCAS(lock, 0, 1) != 0) continue;
    *total += 10 + blockIdx.x;
    __threadfence();
    atomicExch(lock, 0);
    return;
  }
}

int main() {
  Ints lock(1), total(1);
  add<<<3, 1>>>(lock.get(), total.get());
  SHOW(cudaDeviceSynchronize());
}
