// From sm_80 on, a kernel that asks can have 96 KiB of shared memory.
// build: nvcc -arch=sm_80 shared_opt_in.cu
// needs: sm>=80
// expect-output: cudaFuncSetAttribute(reverse, cudaFuncAttributeMaxDynamicSharedMemorySize, kBytes): cudaSuccess
// expect-output: result 907006425 cudaSuccess
#include "../support.h"

constexpr int kBytes = 96 * 1024, kInts = kBytes / sizeof(int);

__global__ void reverse(int* data) {
  extern __shared__ int room[];
  int* last = room + kInts - 32;
  last[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = last[31 - threadIdx.x];
}

int main() {
  Ints data(32);
  SHOW(cudaFuncSetAttribute(reverse, cudaFuncAttributeMaxDynamicSharedMemorySize, kBytes));
  reverse<<<1, 32, kBytes>>>(data.get());
  data.print();
}
