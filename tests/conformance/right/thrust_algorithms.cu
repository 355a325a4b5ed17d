// Thrust's sort, scans, reductions and compaction.
// build: nvcc thrust_algorithms.cu
// skip(initcheck): it reports the padding in the pair that max_element copies to the host
// expect-output: sum 2996742
// expect-output: odd 3002
// expect-output: largest at 288
// expect-output: distinct 1000
// expect-output: result 726131092 cudaSuccess
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <thrust/unique.h>

#include "../support.h"

struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x % 2 != 0; }
};

struct Mix {
  __host__ __device__ int operator()(int x, int y) const { return 3 * x - y; }
};

int main() {
  constexpr int kCount = 6001;
  Ints data(kCount);
  const thrust::device_ptr<int> first(data.get());
  thrust::device_vector<int> values(first, first + kCount), sums(kCount);
  printf("sum %d\n", thrust::reduce(values.begin(), values.end()));
  printf("odd %td\n", thrust::count_if(values.begin(), values.end(), IsOdd()));
  printf("largest at %td\n", thrust::max_element(values.begin(), values.end()) - values.begin());
  thrust::sort(values.begin(), values.end());
  thrust::exclusive_scan(values.begin(), values.end(), sums.begin());
  thrust::transform(values.begin(), values.end(), sums.begin(), sums.begin(), Mix());
  thrust::copy_if(sums.begin(), sums.end(), first, IsOdd());
  printf("distinct %td\n", thrust::unique(values.begin(), values.end()) - values.begin());
  data.print();
}
