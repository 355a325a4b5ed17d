#include "cuda_check.h"
#include "device_buffer.h"
#include "raindrops.h"

__global__ void fall(const float* radii, float* speeds, float gravity, float drag, float seconds,
                     int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) speeds[i] += seconds * (gravity - drag * speeds[i] * speeds[i] / radii[i]);
}

class Shower {
 public:
  Shower(const std::vector<float>& radii, float gravity, float drag)
      : radii_(radii),
        speeds_(std::vector<float>(radii.size(), 0.0f)),
        gravity_(gravity),
        drag_(drag) {}

  void advance(float seconds) {
    constexpr int kBlockSize = 256;
    const int count = static_cast<int>(radii_.size());
    fall<<<(count + kBlockSize - 1) / kBlockSize, kBlockSize>>>(radii_.data(), speeds_.data(),
                                                                gravity_, drag_, seconds, count);
    CUDA_CHECK(cudaGetLastError());
  }

  std::vector<float> speeds() const { return speeds_.to_host(); }

 private:
  DeviceBuffer<float> radii_;
  DeviceBuffer<float> speeds_;
  float gravity_;
  float drag_;
};

std::vector<float> falling_speeds(const std::vector<float>& radii, float gravity, float drag,
                                  float seconds, int steps) {
  Shower shower(radii, gravity, drag);
  for (int step = 0; step < steps; ++step) shower.advance(seconds);
  return shower.speeds();
}
