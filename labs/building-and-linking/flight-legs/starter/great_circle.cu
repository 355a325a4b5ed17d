#include "great_circle.h"

__device__ float haversine(float angle) {
  const float sine = sinf(angle / 2);
  return sine * sine;
}

__device__ float great_circle_km(Place from, Place to) {
  const float north = haversine(to.latitude - from.latitude);
  const float east = haversine(to.longitude - from.longitude);
  return 2 * kEarthRadiusKm * asinf(sqrtf(north + cosf(from.latitude) * cosf(to.latitude) * east));
}
