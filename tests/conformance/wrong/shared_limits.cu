// Static shared memory counts towards a launch's limit, and towards what a kernel may ask for.
// build: nvcc shared_limits.cu
// expect-output: 48 KiB in all: runs
// expect-output: one byte more: refused
// expect-output: cudaFuncSetAttribute(both, kLimit, 200 * kKiB): cudaErrorInvalidValue
// expect-output: cudaFuncSetAttribute(both, kLimit, 32 * kKiB): cudaSuccess
// expect-output: 64 KiB after asking: runs
// expect-output: more than was asked for: refused
// expect-output: result 2179750876 cudaSuccess
#include "../support.h"

constexpr int kKiB = 1024;
constexpr cudaFuncAttribute kLimit = cudaFuncAttributeMaxDynamicSharedMemorySize;

__global__ void both(int* data) {
  __shared__ int fixed[8 * kKiB];
  extern __shared__ int sized[];
  fixed[threadIdx.x] = sized[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = fixed[31 - threadIdx.x] + sized[threadIdx.x ^ 1];
}

// CUDA versions differ in the error that they give.
void launch(const char* name, int* data, int bytes) {
  both<<<1, 32, bytes>>>(data);
  printf("%s: %s\n", name, cudaGetLastError() == cudaSuccess ? "runs" : "refused");
}

int main() {
  Ints data(32);
  launch("48 KiB in all", data.get(), 16 * kKiB);
  launch("one byte more", data.get(), 16 * kKiB + 1);
  SHOW(cudaFuncSetAttribute(both, kLimit, 200 * kKiB));
  cudaGetLastError();
  SHOW(cudaFuncSetAttribute(both, kLimit, 32 * kKiB));
  launch("64 KiB after asking", data.get(), 32 * kKiB);
  launch("more than was asked for", data.get(), 32 * kKiB + 1);
  data.print();
}
