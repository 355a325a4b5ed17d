#include <cmath>

#include "lab_reference.h"
#include "wind_turbine.h"

void make_case(lab::Case& test) {
  std::vector<Wind> winds(test.size());
  for (Wind& wind : winds) wind = {test.random(2.0f, 14.0f), test.random(0, 359)};
  const int row_bearing = test.random(60, 359);
  const std::vector<float> efficiency = test.random(kSectors, 0.6f, 0.98f);
  test.input("winds", winds);
  test.scalar("row_bearing", row_bearing);
  test.input("efficiency", efficiency);

  std::vector<int> angle_of_bearing(360);
  for (int angle = 0; angle < 360; ++angle) angle_of_bearing[(row_bearing + angle) % 360] = angle;
  std::vector<float> power;
  for (const Wind& wind : winds) {
    const int angle = angle_of_bearing[wind.bearing];
    const float free_power = kPowerFactor * wind.speed * wind.speed * wind.speed;
    power.push_back(std::fmin(free_power, kRatedPower) * efficiency[angle / kSectorDegrees]);
  }
  test.expect("power", power, 1e-5);
}
