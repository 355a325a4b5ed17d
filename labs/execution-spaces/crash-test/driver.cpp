#include "crash_test.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<Reading> readings(io.input<Reading>("readings"));
  const int count = io.scalar<int>("count");
  std::vector<int> peaks;
  for (std::size_t first = 0; first < readings.size(); first += count) {
    peaks.push_back(peak_squared_magnitude(readings.data() + first, count));
  }
  io.result("peak_of_sensor", peaks);
}
