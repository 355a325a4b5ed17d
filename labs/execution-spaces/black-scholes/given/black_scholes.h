#pragma once

#include <vector>

// The right to buy a share, now worth `spot`, for `strike` when `years` have passed.
struct Option {
  double spot, strike, years;
};

// Both are yearly, and 0.05 means 5%.
struct Market {
  double rate, volatility;
};

// One price for each option. There is at least one.
std::vector<double> price_calls(const std::vector<Option>& options, Market market);
