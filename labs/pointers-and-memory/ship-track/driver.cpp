#include "lab_driver.h"
#include "ship_track.h"

void run_case(const lab::Io& io) {
  const std::vector<Position> track = io.input<Position>("track");
  std::vector<double> legs = lab::host_output<double>(track.size());
  measure_legs(track.data(), legs.data(), static_cast<int>(track.size()));
  io.result("legs", legs);
}
