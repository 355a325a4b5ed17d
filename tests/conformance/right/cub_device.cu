// CUB's device algorithms, at a size at which blocks pass results to one another.
// build: nvcc cub_device.cu
// expect-output: total 9995788 cudaSuccess
// expect-output: sums 2233865095 cudaSuccess
// expect-output: sorted 2112401128 cudaSuccess
// expect-output: bins 2933832759 cudaSuccess
#include <cub/device/device_histogram.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

#include "../support.h"

// The first call asks how much storage the second needs.
template <class Algorithm>
void with_storage(Algorithm algorithm) {
  void* storage = nullptr;
  size_t bytes = 0;
  algorithm(storage, bytes);
  cudaMalloc(&storage, bytes);
  algorithm(storage, bytes);
  cudaFree(storage);
}

int main() {
  constexpr int kCount = 20011, kBins = 20;
  Ints data(kCount), sorted(kCount), sums(kCount), total(1), bins(kBins);
  with_storage([&](void* storage, size_t& bytes) {
    cub::DeviceReduce::Sum(storage, bytes, data.get(), total.get(), kCount);
  });
  with_storage([&](void* storage, size_t& bytes) {
    cub::DeviceScan::InclusiveSum(storage, bytes, data.get(), sums.get(), kCount);
  });
  with_storage([&](void* storage, size_t& bytes) {
    cub::DeviceRadixSort::SortKeys(storage, bytes, data.get(), sorted.get(), kCount, 0, 10);
  });
  with_storage([&](void* storage, size_t& bytes) {
    cub::DeviceHistogram::HistogramEven(storage, bytes, data.get(), bins.get(), kBins + 1, 0, 1000,
                                        kCount);
  });
  total.print("total");
  sums.print("sums");
  sorted.print("sorted");
  bins.print("bins");
}
