#include <cmath>

#include "flight_legs.h"
#include "lab_reference.h"

void make_case(lab::Case& test) {
  // No two stops are nearly opposite, where single precision would not do.
  std::vector<Place> stops(test.size() + 1);
  for (Place& stop : stops) stop = {test.random(-0.6f, 1.1f), test.random(-0.5f, 1.0f)};
  test.input("stops", stops);

  std::vector<float> kilometres(test.size());
  for (int i = 0; i < test.size(); ++i) {
    const double from = stops[i].latitude;
    const double to = stops[i + 1].latitude;
    const double east = double{stops[i + 1].longitude} - stops[i].longitude;
    const double cosine =
        std::sin(from) * std::sin(to) + std::cos(from) * std::cos(to) * std::cos(east);
    kilometres[i] = static_cast<float>(kEarthRadiusKm * std::acos(std::fmin(cosine, 1.0)));
  }
  test.expect("kilometres", kilometres, 1e-3);
}
