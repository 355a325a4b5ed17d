#include "cuda_check.h"
#include "radio_coverage.h"

__global__ void add_signals(const Place* receivers, int count, const Mast* masts, int mast_count,
                            float* signals) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  float signal = 0;
  for (int m = 0; m < mast_count; ++m) {
    const float east = masts[m].place.east - receivers[i].east;
    const float north = masts[m].place.north - receivers[i].north;
    signal += masts[m].power / (1 + east * east + north * north);
  }
  signals[i] = signal;
}

cudaError_t try_coverage(const Place* receivers, int count, const Mast* masts, int mast_count,
                         float* signals, int block_size) {
  const int blocks = (count + block_size - 1) / block_size;
  add_signals<<<blocks, block_size>>>(receivers, count, masts, mast_count, signals);
  try {
    CUDA_CHECK(cudaGetLastError());
    CUDA_CHECK(cudaDeviceSynchronize());
  } catch (const CudaError& error) {
    return error.code();
  }
  return cudaSuccess;
}
