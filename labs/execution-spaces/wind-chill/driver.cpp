#include "lab_driver.h"
#include "wind_chill.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<float> celsius(io.input<float>("celsius"));
  const DeviceBuffer<float> wind_kmh(io.input<float>("wind_kmh"));
  DeviceBuffer<float> chill = lab::device_output<float>(celsius.size());
  wind_chill(celsius.data(), wind_kmh.data(), chill.data(), static_cast<int>(celsius.size()));
  io.result("chill", chill);
}
