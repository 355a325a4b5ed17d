// Nothing fences the update of volatile data before the lock is released.
// build: nvcc unlock_without_fence.cu
// expect-cpu-model: race:
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void sign(int* lock, volatile int* latest) {
  for (int tries = 0; tries < 1000000; ++tries) {
    if (atomicCAS(lock, 0, 1) != 0) continue;
    __threadfence();
    *latest = 10 + blockIdx.x;
    atomicExch(lock, 0);
    return;
  }
}

int main() {
  Ints lock(1), latest(1);
  sign<<<3, 1>>>(lock.get(), latest.get());
  SHOW(cudaDeviceSynchronize());
}
