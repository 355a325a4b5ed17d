#include "lab_driver.h"
#include "trail_gradient.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<float> heights(io.input<float>("heights"));
  DeviceBuffer<float> gradients = lab::device_output<float>(heights.size());
  trail_gradient(heights.data(), io.scalar<float>("spacing"), gradients.data(),
                 static_cast<int>(heights.size()));
  io.result("gradients", gradients);
}
