// expect-reason: 300007 winds
#include <cassert>

#include "device_buffer.h"
#include "wind_turbine.h"

__global__ void find_sectors(const Wind* winds, int row_bearing, int* sectors, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // The remainder of a negative number would be negative.
  if (i < count) sectors[i] = (winds[i].bearing - row_bearing + 360) % 360 / kSectorDegrees;
}

__global__ void find_free_power(const Wind* winds, float* power, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  const float speed = winds[i].speed;
  power[i] = fminf(kPowerFactor * speed * speed * speed, kRatedPower);
}

__global__ void apply_wakes(const int* sectors, const float* efficiency, float* power, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  assert(sectors[i] >= 0 && sectors[i] < kSectors);
  power[i] *= efficiency[sectors[i]];
}

std::vector<float> forecast_power(const std::vector<Wind>& winds, int row_bearing,
                                  const std::vector<float>& efficiency) {
  const int count = static_cast<int>(winds.size());
  const DeviceBuffer<Wind> device_winds(winds);
  const DeviceBuffer<float> device_efficiency(efficiency);
  DeviceBuffer<int> sectors(count);
  DeviceBuffer<float> power(count);

  constexpr int kBlockSize = 256;
  const int blocks = 1024;
  find_sectors<<<blocks, kBlockSize>>>(device_winds.data(), row_bearing, sectors.data(), count);
  CUDA_CHECK(cudaGetLastError());
  find_free_power<<<blocks, kBlockSize>>>(device_winds.data(), power.data(), count);
  CUDA_CHECK(cudaGetLastError());
  apply_wakes<<<blocks, kBlockSize>>>(sectors.data(), device_efficiency.data(), power.data(),
                                      count);
  CUDA_CHECK(cudaGetLastError());
  return power.to_host();
}
