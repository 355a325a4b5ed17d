#pragma once

constexpr int kMostLines = 600;

// A wavenumber at which the gas absorbs light, and how strongly.
struct Line {
  double centre, strength;
};

// All three arrays are in device memory. `wavenumbers` and `absorption` hold `count` values.
void gas_spectrum(const Line* lines, int line_count, float width, const double* wavenumbers,
                  float* absorption, int count);
