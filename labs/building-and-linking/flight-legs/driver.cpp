#include "flight_legs.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<Place> stops(io.input<Place>("stops"));
  DeviceBuffer<float> kilometres = lab::device_output<float>(stops.size() - 1);
  flight_legs(stops.data(), kilometres.data(), static_cast<int>(kilometres.size()));
  io.result("kilometres", kilometres);
}
