// expect-reason: 300007 readings
#include "crash_test.h"
#include "cuda_check.h"
#include "device_buffer.h"

__device__ int squared_magnitude(Reading reading) {
  return reading.x * reading.x + reading.y * reading.y + reading.z * reading.z;
}

__global__ void find_peak(const Reading* readings, int count, int* overall_peak) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) atomicMax(overall_peak, squared_magnitude(readings[i]));
}

int peak_squared_magnitude(const Reading* readings, int count) {
  constexpr int kBlocks = 1024;
  constexpr int kBlockSize = 256;
  DeviceBuffer<int> peak(std::vector<int>{0});
  find_peak<<<kBlocks, kBlockSize>>>(readings, count, peak.data());
  CUDA_CHECK(cudaGetLastError());
  return peak.to_host().front();
}
