#include "crash_test.h"
#include "cuda_check.h"
#include "device_buffer.h"

__device__ int squared_magnitude(Reading reading) {
  return reading.x * reading.x + reading.y * reading.y + reading.z * reading.z;
}

__global__ void find_peak(const Reading* readings, int count, int* peaks) {
  int peak = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    peak = max(peak, squared_magnitude(readings[i]));
  }
  peaks[blockIdx.x * blockDim.x + threadIdx.x] = peak;
}

int peak_squared_magnitude(const Reading* readings, int count) {
  constexpr int kBlocks = 4;
  constexpr int kBlockSize = 128;
  DeviceBuffer<int> peaks(std::size_t{kBlocks} * kBlockSize);
  find_peak<<<kBlocks, kBlockSize>>>(readings, count, peaks.data());
  CUDA_CHECK(cudaGetLastError());
  int overall_peak = 0;
  for (const int peak : peaks.to_host()) {
    if (peak > overall_peak) overall_peak = peak;
  }
  return overall_peak;
}
