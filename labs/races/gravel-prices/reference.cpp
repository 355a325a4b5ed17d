#include "gravel_prices.h"
#include "lab_reference.h"

void make_case(lab::Case& test) {
  const int roads = test.dimension("roads", test.size() / 16 + 1);
  // Prices settle in fewer rounds where haulage is dear, which keeps the check quick.
  const int haulage = test.is_stretched() ? test.random(600, 900) : test.random(20, 60);
  std::vector<int> quarry_prices = test.random(roads * kTowns, 5000, 9000);
  // On one road, a quarry at the very end undercuts all the others.
  quarry_prices[test.size() % 2 == 0 ? 0 : roads * kTowns - 1] = test.random(100, 1000);
  test.input("quarry_prices", quarry_prices);
  test.scalar("haulage", haulage);

  std::vector<int> prices = quarry_prices;
  const auto haul = [&](int from, int to) {
    if (prices[from] + haulage < prices[to]) prices[to] = prices[from] + haulage;
  };
  for (int first = 0; first < roads * kTowns; first += kTowns) {
    for (int town = first + 1; town < first + kTowns; ++town) haul(town - 1, town);
    for (int town = first + kTowns - 1; town > first; --town) haul(town, town - 1);
  }
  test.expect("prices", prices);
}
