#include <climits>

#include "lab_reference.h"
#include "nearest_depot.h"

namespace {

std::vector<Corner> draw_corners(lab::Case& test, int count) {
  std::vector<Corner> corners(count);
  for (Corner& corner : corners) corner = {test.random(1, 2000), test.random(1, 2000)};
  return corners;
}

}  // namespace

void make_case(lab::Case& test) {
  // The smallest case has more depots than a block can have threads.
  const int depot_count = test.size() == 1 ? 1100 : test.size() == 256 ? 1 : test.random(260, 380);
  std::vector<Corner> homes = draw_corners(test, test.size());
  std::vector<Corner> depots = draw_corners(test, test.dimension("depots", depot_count));
  if (test.is_stretched()) {
    // The last home lies out of town, where only the last depot is near.
    homes.back().street += 7000;
    depots.back().street += 7000;
  }
  test.input("homes", homes);
  test.input("depots", depots);

  std::vector<int> distances;
  for (const Corner& home : homes) {
    int nearest = INT_MAX;
    for (const Corner& depot : depots) {
      const int distance =
          std::abs(depot.street - home.street) + std::abs(depot.avenue - home.avenue);
      if (distance < nearest) nearest = distance;
    }
    distances.push_back(nearest);
  }
  test.expect("distances", distances);
}
