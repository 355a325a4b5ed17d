#include "crash_test.h"
#include "lab_reference.h"

void make_case(lab::Case& test) {
  const int sensors = test.dimension("sensors", 16);
  std::vector<Reading> readings;
  std::vector<int> peaks(sensors);
  for (int sensor = 0; sensor < sensors; ++sensor) {
    // The first two sensors peak at the two ends of their records.
    const int impact = sensor < 2 ? sensor * (test.size() - 1) : test.random(0, test.size() - 1);
    for (int i = 0; i < test.size(); ++i) {
      const int x = i == impact ? test.random(-2000, -1000) : test.random(-500, 500);
      const int y = test.random(-500, 500);
      const int z = test.random(-500, 500);
      readings.push_back({x, y, z});
      if (i == impact) peaks[sensor] = x * x + y * y + z * z;
    }
  }
  test.input("readings", readings);
  test.scalar("count", test.size());
  test.expect("peak_of_sensor", peaks);
}
