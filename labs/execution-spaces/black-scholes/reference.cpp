#include <cmath>

#include "black_scholes.h"
#include "lab_reference.h"

void make_case(lab::Case& test) {
  const Market market{test.random(0.01, 0.06), test.random(0.2, 0.5)};
  const auto normal = [](double x) { return std::erfc(-x / std::sqrt(2.0)) / 2; };
  std::vector<Option> options(test.size());
  std::vector<double> prices;
  for (Option& option : options) {
    option = {test.random(80.0, 120.0), test.random(80.0, 120.0), test.random(0.25, 3.0)};
    const double spread = market.volatility * std::sqrt(option.years);
    const double growth = market.rate * option.years;
    const double d1 = (std::log(option.spot / option.strike) + growth) / spread + spread / 2;
    prices.push_back(option.spot * normal(d1) -
                     option.strike * std::exp(-growth) * normal(d1 - spread));
  }
  test.input("options", options);
  test.scalar("market", market);
  // Room for an approximate distribution function, and for single precision.
  test.expect("prices", prices, 1e-3);
}
