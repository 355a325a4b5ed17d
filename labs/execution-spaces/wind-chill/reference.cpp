#include <cmath>

#include "lab_reference.h"

void make_case(lab::Case& test) {
  const std::vector<float> celsius = test.random(test.size(), -40.0f, 5.0f);
  const std::vector<float> wind_kmh = test.random(test.size(), 5.0f, 90.0f);
  test.input("celsius", celsius);
  test.input("wind_kmh", wind_kmh);

  std::vector<float> chill(test.size());
  for (int i = 0; i < test.size(); ++i) {
    const double wind_factor = std::pow(wind_kmh[i], 0.16);
    chill[i] = static_cast<float>(13.12 + 0.6215 * celsius[i] +
                                  (0.3965 * celsius[i] - 11.37) * wind_factor);
  }
  test.expect("chill", chill, 1e-4);
}
