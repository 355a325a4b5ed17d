#include <cmath>

#include "lab_reference.h"
#include "ship_track.h"

void make_case(lab::Case& test) {
  std::vector<Position> track = {{test.random(-1.0, 1.0), test.random(-2.0, 2.0)}};
  std::vector<double> legs = {0};
  while (static_cast<int>(track.size()) < test.size()) {
    const Position from = track.back();
    const Position to = {from.latitude + test.random(-1e-4, 1e-4),
                         from.longitude + test.random(1e-5, 1e-4)};
    const double north = std::sin((to.latitude - from.latitude) / 2);
    const double east = std::sin((to.longitude - from.longitude) / 2);
    const double haversine =
        north * north + std::cos(from.latitude) * std::cos(to.latitude) * east * east;
    track.push_back(to);
    legs.push_back(2 * kEarthRadius * std::asin(std::sqrt(haversine)));
  }
  test.input("track", track);
  test.expect("legs", legs, 1e-8);
}
