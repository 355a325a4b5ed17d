#include "star_trails.h"

#include "cuda_check.h"
#include "device_buffer.h"
#include "star_trails_blend.h"

std::vector<float> star_trails(const std::vector<std::vector<float>>& frames, float fade) {
  DeviceBuffer<float> picture(frames.front());
  const int count = static_cast<int>(picture.size());
  for (std::size_t next = 1; next < frames.size(); ++next) {
    const DeviceBuffer<float> frame(frames[next]);
    blend(picture.data(), frame.data(), fade, count);
    CUDA_CHECK(cudaDeviceSynchronize());
  }
  return picture.to_host();
}
