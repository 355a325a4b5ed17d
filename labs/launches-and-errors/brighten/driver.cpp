#include "brighten.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<float> pixels(io.input<float>("pixels"));
  DeviceBuffer<float> brightened = lab::device_output<float>(pixels.size());
  brighten(pixels.data(), io.scalar<float>("gain"), brightened.data(),
           static_cast<int>(pixels.size()));
  io.result("brightened", brightened);
}
