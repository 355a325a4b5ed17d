#include "lab_reference.h"
#include "river_dye.h"

void make_case(lab::Case& test) {
  const int count = test.size();
  // Both odd and even numbers of steps must occur.
  const int steps = test.dimension("steps", 2 * test.random(2, 6) + count % 2);
  std::vector<float> dye = test.random(count, 0.0f, 100.0f);
  test.input("start", dye);
  test.scalar("steps", steps);

  for (int step = 0; step < steps; ++step) {
    const std::vector<float> before = dye;
    for (int i = 0; i < count; ++i) {
      dye[i] = kStays * before[i];
      if (i > 0) dye[i] += kFromUpstream * before[i - 1];
      if (i + 1 < count) dye[i] += kFromDownstream * before[i + 1];
    }
  }
  // Rounding errors grow with each step.
  test.expect("dye", dye, steps > 100 ? 1e-3 : 1e-5);
}
