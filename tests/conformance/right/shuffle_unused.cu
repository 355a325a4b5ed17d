// A shuffle may read from a lane that has left, as long as nothing uses the value. The barrier is
// in a helper, and all threads reach it by the same call.
// build: nvcc shuffle_unused.cu
// expect-output: result 343764936 cudaSuccess
#include "../support.h"

__device__ __noinline__ void wait_for_block() { __syncthreads(); }

__global__ void sum(int* data, int count) {
  const int lane = threadIdx.x;
  int value = data[31 - lane];
  if (count > 1) wait_for_block();
  const unsigned present = __ballot_sync(0xffffffff, lane < count);
  if (lane >= count) return;
  for (int step = 16; step > 0; step /= 2) {
    const int other = __shfl_down_sync(present, value, step);
    if (lane + step < count) value += other;
  }
  if (lane == 0) data[0] = value;
}

int main() {
  Ints data(32);
  sum<<<1, 32>>>(data.get(), 21);
  data.print();
}
