#include "lab_driver.h"
#include "spring_forces.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<float> positions(io.input<float>("positions"));
  const DeviceBuffer<Spring> springs(io.input<Spring>("springs"));
  DeviceBuffer<float> forces = lab::device_output<float>(positions.size());
  find_forces(positions.data(), static_cast<int>(positions.size()), springs.data(),
              static_cast<int>(springs.size()), forces.data());
  io.result("forces", forces);
}
