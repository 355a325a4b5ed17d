// sm_75 gives a block at most 64 KiB of shared memory.
// build: nvcc -arch=sm_75 shared_limit_of_architecture.cu
// skip(gpu): a GPU has its own limit, whatever the program was built for
// expect-output: cudaFuncSetAttribute(work, kLimit, 65536): cudaSuccess
// expect-output: cudaFuncSetAttribute(work, kLimit, 65537): cudaErrorInvalidValue
#include "../support.h"

__global__ void work() {}

int main() {
  constexpr cudaFuncAttribute kLimit = cudaFuncAttributeMaxDynamicSharedMemorySize;
  SHOW(cudaFuncSetAttribute(work, kLimit, 65536));
  SHOW(cudaFuncSetAttribute(work, kLimit, 65537));
}
