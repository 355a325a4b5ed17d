#pragma once

#include <vector>

constexpr int kSectorDegrees = 30;
constexpr int kSectors = 360 / kSectorDegrees;
constexpr float kPowerFactor = 1.8f;  // Kilowatts at 1 m/s.
constexpr float kRatedPower = 3000;

struct Wind {
  float speed;
  int bearing;  // In degrees, clockwise from north.
};

// `efficiency` holds kSectors values.
std::vector<float> forecast_power(const std::vector<Wind>& winds, int row_bearing,
                                  const std::vector<float>& efficiency);
