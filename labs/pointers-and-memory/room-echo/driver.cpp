#include "lab_driver.h"
#include "room_echo.h"

void run_case(const lab::Io& io) {
  const std::vector<float> dry = io.input<float>("dry");
  const std::vector<float> taps = io.input<float>("taps");
  std::vector<float> wet = lab::host_output<float>(dry.size());
  add_echo(dry.data(), static_cast<int>(dry.size()), taps.data(), static_cast<int>(taps.size()),
           wet.data());
  io.result("wet", wet);
}
