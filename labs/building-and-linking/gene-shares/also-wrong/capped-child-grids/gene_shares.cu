// expect-reason: 300007 genes each
#include "cuda_check.h"
#include "device_buffer.h"
#include "gene_shares.h"

constexpr int kBlockSize = 128;

__global__ void add_up(const int* reads, int* total, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) atomicAdd(total, reads[i]);
}

__global__ void to_shares(const int* reads, const int* total, float* shares, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) shares[i] = 1e6f * static_cast<float>(reads[i]) / static_cast<float>(*total);
}

// Only the device knows how many genes a cell has, so each cell's thread sizes its own grids.
__global__ void normalize_cells(const int* reads, const int* starts, int* totals, float* shares,
                                cudaError_t* errors) {
  const int cell = threadIdx.x;
  const int first = starts[cell];
  const int count = starts[cell + 1] - first;
  const int blocks = min((count + kBlockSize - 1) / kBlockSize, 2048);
  add_up<<<blocks, kBlockSize>>>(reads + first, &totals[cell], count);
  // This grid starts when the one before it has finished. The total is not ready any sooner.
  to_shares<<<blocks, kBlockSize>>>(reads + first, &totals[cell], shares + first, count);
  errors[cell] = cudaGetLastError();
}

void gene_shares(const int* reads, const int* starts, float* shares, int cell_count) {
  DeviceBuffer<int> totals(std::vector<int>(cell_count, 0));
  DeviceBuffer<cudaError_t> errors(cell_count);
  normalize_cells<<<1, cell_count>>>(reads, starts, totals.data(), shares, errors.data());
  CUDA_CHECK(cudaGetLastError());
  for (const cudaError_t error : errors.to_host()) CUDA_CHECK(error);
}
