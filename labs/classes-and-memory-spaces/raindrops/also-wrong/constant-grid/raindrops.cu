// expect-reason: 1100003 drops
#include <algorithm>

#include "cuda_check.h"
#include "device_buffer.h"
#include "raindrops.h"

template <class Function>
__global__ void for_each_index(int count, Function function) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) function(i);
}

struct Forces {
  float gravity;
  float drag;

  __host__ __device__ float acceleration(float speed, float radius) const {
    return gravity - drag * speed * speed / radius;
  }
};

class Shower {
 public:
  Shower(const std::vector<float>& radii, float gravity, float drag)
      : radii_(radii), speeds_(std::vector<float>(radii.size(), 0.0f)), forces_{gravity, drag} {}

  void advance(float seconds) {
    const float* radii = radii_.data();
    float* speeds = speeds_.data();
    const Forces forces = forces_;
    const auto fall = [radii, speeds, forces, seconds] __device__(int i) {
      speeds[i] += seconds * forces.acceleration(speeds[i], radii[i]);
    };
    constexpr int kBlockSize = 256;
    const int count = static_cast<int>(radii_.size());
    const int blocks = std::min((count + kBlockSize - 1) / kBlockSize, 1024);
    for_each_index<<<blocks, kBlockSize>>>(count, fall);
    CUDA_CHECK(cudaGetLastError());
  }

  std::vector<float> speeds() const { return speeds_.to_host(); }

 private:
  DeviceBuffer<float> radii_;
  DeviceBuffer<float> speeds_;
  Forces forces_;
};

std::vector<float> falling_speeds(const std::vector<float>& radii, float gravity, float drag,
                                  float seconds, int steps) {
  Shower shower(radii, gravity, drag);
  for (int step = 0; step < steps; ++step) shower.advance(seconds);
  return shower.speeds();
}
