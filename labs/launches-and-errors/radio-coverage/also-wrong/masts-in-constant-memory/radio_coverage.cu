// expect-reason: 70001 masts
#include <cuda_runtime.h>

#include "radio_coverage.h"

__constant__ Mast masts[5000];

__global__ void add_signals(const Place* receivers, int count, int mast_count, float* signals) {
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

cudaError_t try_coverage(const Place* receivers, int count, const Mast* source, int mast_count,
                         float* signals, int block_size) {
  const cudaError_t copy =
      cudaMemcpyToSymbol(masts, source, mast_count * sizeof(Mast), 0, cudaMemcpyDeviceToDevice);
  if (copy != cudaSuccess) return copy;
  const int blocks = (count + block_size - 1) / block_size;
  add_signals<<<blocks, block_size>>>(receivers, count, mast_count, signals);
  // This also clears the error, so that the next trial does not find it.
  const cudaError_t launch = cudaGetLastError();
  if (launch != cudaSuccess) return launch;
  return cudaDeviceSynchronize();
}
