#include "device_buffer.h"
#include "wind_turbine.h"

__global__ void forecast(const Wind* winds, int row_bearing, const float* efficiency, float* power,
                         int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  int angle = winds[i].bearing - row_bearing;
  if (angle < 0) angle += 360;
  const float speed = winds[i].speed;
  power[i] =
      fminf(kPowerFactor * speed * speed * speed, kRatedPower) * efficiency[angle / kSectorDegrees];
}

std::vector<float> forecast_power(const std::vector<Wind>& winds, int row_bearing,
                                  const std::vector<float>& efficiency) {
  const int count = static_cast<int>(winds.size());
  const DeviceBuffer<Wind> device_winds(winds);
  const DeviceBuffer<float> device_efficiency(efficiency);
  DeviceBuffer<float> power(count);

  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  forecast<<<blocks, kBlockSize>>>(device_winds.data(), row_bearing, device_efficiency.data(),
                                   power.data(), count);
  CUDA_CHECK(cudaGetLastError());
  return power.to_host();
}
