#include "lab_driver.h"
#include "river_dye.h"

void run_case(const lab::Io& io) {
  DeviceBuffer<float> dye(io.input<float>("start"));
  spread_dye(dye.data(), static_cast<int>(dye.size()), io.scalar<int>("steps"));
  io.result("dye", dye);
}
