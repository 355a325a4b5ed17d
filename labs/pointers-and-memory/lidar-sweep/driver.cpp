#include "lab_driver.h"
#include "lidar_sweep.h"

void run_case(const lab::Io& io) {
  const std::vector<Echo> echoes = io.input<Echo>("echoes");
  const int sectors = io.scalar<int>("sectors");
  std::vector<int> clearance = lab::host_output<int>(sectors);
  find_clearance(echoes.data(), static_cast<int>(echoes.size()), clearance.data(), sectors);
  io.result("clearance", clearance);
}
