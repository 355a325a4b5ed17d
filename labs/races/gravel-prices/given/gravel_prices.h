#pragma once

constexpr int kTowns = 64;

// Both arrays are in device memory, and hold kTowns prices for each of the `roads`.
void find_prices(const int* quarry_prices, int roads, int haulage, int* prices);
