#pragma once

constexpr double kEarthRadius = 6371000;

// In radians.
struct Position {
  double latitude;
  double longitude;
};

// Both arrays are in host memory, and hold `count` elements.
void measure_legs(const Position* track, double* legs, int count);
