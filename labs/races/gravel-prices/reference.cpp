#include "gravel_prices.h"
#include "lab_reference.h"

void make_case(lab::Case& test) {
  const int roads = test.size() / 16 + 1;
  const int haulage = test.random(20, 60);
  std::vector<int> quarry_prices = test.random(roads * kTowns, 5000, 9000);
  // On one road, a quarry at the very end undercuts all the others.
  quarry_prices[test.size() % 2 == 0 ? 0 : roads * kTowns - 1] = test.random(100, 1000);
  test.input("quarry_prices", quarry_prices);
  test.scalar("haulage", haulage);

  std::vector<int> prices = quarry_prices;
  for (int town = 0; town < roads * kTowns; ++town) {
    const int first = town - town % kTowns;
    for (int quarry = first; quarry < first + kTowns; ++quarry) {
      const int cost = quarry_prices[quarry] + haulage * std::abs(town - quarry);
      if (cost < prices[town]) prices[town] = cost;
    }
  }
  test.expect("prices", prices);
}
