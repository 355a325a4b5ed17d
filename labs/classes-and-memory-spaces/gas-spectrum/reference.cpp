#include "gas_spectrum.h"
#include "lab_reference.h"

void make_case(lab::Case& test) {
  // Small cases can afford the most lines. The others get an odd number, to test alignment.
  int line_count = test.size() < 300 ? kMostLines : 2 * test.random(10, 30) + 1;
  if (test.size() == 1) line_count = 1;
  std::vector<Line> lines(test.dimension("lines", line_count));
  for (Line& line : lines) line = {test.random(2345.0, 2350.0), test.random(1.0, 10.0)};
  const float width = test.random(0.05f, 0.1f);
  const std::vector<double> wavenumbers = test.random(test.size(), 2345.0, 2350.0);
  test.input("lines", lines);
  test.scalar("width", width);
  test.input("wavenumbers", wavenumbers);

  std::vector<float> absorption;
  for (const double wavenumber : wavenumbers) {
    double sum = 0;
    for (const Line& line : lines) {
      const double offset = (wavenumber - line.centre) / width;
      sum += line.strength / (1 + offset * offset);
    }
    absorption.push_back(static_cast<float>(sum));
  }
  test.expect("absorption", absorption, 1e-4);
}
