#include "lab_driver.h"
#include "terrain_relief.h"

void run_case(const lab::Io& io) {
  const std::vector<int> heights = io.input<int>("heights");
  std::vector<int> relief = lab::host_output<int>(heights.size());
  map_relief(heights.data(), relief.data(), io.scalar<int>("rows"), io.scalar<int>("columns"));
  io.result("relief", relief);
}
