#include "crash_test.h"
#include "cuda_check.h"
#include "device_buffer.h"

__device__ int squared_magnitude(Reading reading) {
  return reading.x * reading.x + reading.y * reading.y + reading.z * reading.z;
}

__global__ void find_peak(const Reading* readings, int count, int* overall_peak) {
  int peak = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    peak = max(peak, squared_magnitude(readings[i]));
  }
  atomicMax(overall_peak, peak);
}

int peak_squared_magnitude(const Reading* readings, int count) {
  constexpr int kBlocks = 4;
  constexpr int kBlockSize = 128;
  DeviceBuffer<int> peak(std::vector<int>{0});
  find_peak<<<kBlocks, kBlockSize>>>(readings, count, peak.data());
  CUDA_CHECK(cudaGetLastError());
  return peak.to_host().front();
}
