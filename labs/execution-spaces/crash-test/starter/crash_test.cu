#include "crash_test.h"
#include "cuda_check.h"
#include "device_buffer.h"

__device__ int squared_magnitude(Reading reading) {
  return reading.x * reading.x + reading.y * reading.y + reading.z * reading.z;
}

__global__ int find_peak(const Reading* readings, int count) {
  int peak = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    peak = max(peak, squared_magnitude(readings[i]));
  }
  return peak;
}

int peak_squared_magnitude(const Reading* readings, int count) {
  constexpr int kBlocks = 4;
  constexpr int kBlockSize = 128;
  const int peak = find_peak<<<kBlocks, kBlockSize>>>(readings, count);
  CUDA_CHECK(cudaGetLastError());
  return peak;
}
