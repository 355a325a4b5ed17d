// Thrust on raw pointers in a stream: a merge sort by key, a reduction by key and a search.
// build: nvcc thrust_keys.cu
// expect-output: values 2093150473 cudaSuccess
// expect-output: totals 2674665315 cudaSuccess
// expect-output: starts 2566619883 cudaSuccess
#include <thrust/binary_search.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include "../support.h"

struct Descending {
  __host__ __device__ bool operator()(int x, int y) const { return x > y; }
};

int main() {
  constexpr int kCount = 5003, kKeys = 37;
  Ints keys(kCount, kKeys), values(kCount), groups(kKeys), totals(kKeys), starts(kKeys);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  const auto policy = thrust::cuda::par.on(stream);
  int* const end = keys.get() + kCount;
  thrust::sequence(policy, values.get(), values.get() + kCount);
  thrust::stable_sort_by_key(policy, keys.get(), end, values.get(), Descending());
  thrust::reduce_by_key(policy, keys.get(), end, values.get(), groups.get(), totals.get());
  thrust::lower_bound(policy, keys.get(), end, groups.get(), groups.get() + kKeys, starts.get(),
                      Descending());
  cudaStreamSynchronize(stream);
  cudaStreamDestroy(stream);
  values.print("values");
  totals.print("totals");
  starts.print("starts");
}
