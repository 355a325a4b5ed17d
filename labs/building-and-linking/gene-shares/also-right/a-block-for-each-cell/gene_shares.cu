#include "cuda_check.h"
#include "gene_shares.h"

constexpr int kBlockSize = 128;

__global__ void normalize_cells(const int* reads, const int* starts, float* shares) {
  __shared__ int total;
  if (threadIdx.x == 0) total = 0;
  __syncthreads();
  const int first = starts[blockIdx.x] + threadIdx.x;
  const int end = starts[blockIdx.x + 1];
  for (int i = first; i < end; i += kBlockSize) atomicAdd(&total, reads[i]);
  __syncthreads();
  for (int i = first; i < end; i += kBlockSize) {
    shares[i] = 1e6f * static_cast<float>(reads[i]) / static_cast<float>(total);
  }
}

void gene_shares(const int* reads, const int* starts, float* shares, int cell_count) {
  normalize_cells<<<cell_count, kBlockSize>>>(reads, starts, shares);
  CUDA_CHECK(cudaGetLastError());
}
