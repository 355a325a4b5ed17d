#include "lab_driver.h"
#include "robot_clearance.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<Point> path(io.input<Point>("path"));
  DeviceBuffer<float> clearances = lab::device_output<float>(path.size());
  robot_clearance(io.input<Obstacle>("obstacles"), path.data(), clearances.data(),
                  static_cast<int>(path.size()));
  io.result("clearances", clearances);
}
