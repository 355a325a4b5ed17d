// A shared object with a destructor, and arrays side by side that are used up to their ends.
// build: nvcc shared_and_local_objects.cu
// expect-output: result 2421391602 cudaSuccess
#include "../support.h"

struct Tally {
  int count;
  __device__ ~Tally() {}  // NOLINT(modernize-use-equals-default): the written body is the case
};

__device__ __noinline__ int sum_backwards(const int* first, const int* end) {
  int sum = 0;
  while (end != first) sum = 3 * sum + *--end;
  return sum;
}

__global__ void combine(int* data) {
  __shared__ Tally tally;
  __shared__ int left[32], right[32];
  if (threadIdx.x == 0) tally.count = 0;
  left[threadIdx.x] = data[threadIdx.x] % 2;
  right[threadIdx.x] = data[threadIdx.x] % 3;
  __syncthreads();
  atomicAdd(&tally.count, left[31 - threadIdx.x]);
  int few[3], more[5];
  for (int i = 0; i < 8; ++i) (i < 3 ? few[i] : more[i - 3]) = right[(threadIdx.x + i) % 32];
  const int* chosen = threadIdx.x % 2 == 0 ? few : more;
  __syncthreads();
  data[threadIdx.x] = sum_backwards(few, few + 3) + sum_backwards(more, more + 5) + chosen[2] +
                      sum_backwards(left + 24, left + 32) + tally.count;
}

int main() {
  Ints data(32);
  combine<<<1, 32>>>(data.get());
  data.print();
}
