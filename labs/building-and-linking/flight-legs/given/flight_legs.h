#pragma once

constexpr float kEarthRadiusKm = 6371;

// In radians.
struct Place {
  float latitude, longitude;
};

// Both arrays are in device memory. There are `count` legs, and so `count + 1` stops.
void flight_legs(const Place* stops, float* kilometres, int count);
