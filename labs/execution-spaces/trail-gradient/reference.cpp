#include "lab_reference.h"

void make_case(lab::Case& test) {
  const int count = test.size();
  const std::vector<float> heights = test.random(count, 80.0f, 100.0f);
  const float spacing = test.random(5.0f, 10.0f);
  test.input("heights", heights);
  test.scalar("spacing", spacing);

  const auto before = [](int i) { return i > 0 ? i - 1 : i; };
  const auto after = [count](int i) { return i + 1 < count ? i + 1 : i; };
  const auto smoothed = [&](int i) {
    return (double{heights[before(i)]} + heights[i] + heights[after(i)]) / 3;
  };
  std::vector<float> gradients(count);
  for (int i = 0; i < count; ++i) {
    gradients[i] = static_cast<float>((smoothed(after(i)) - smoothed(before(i))) / (2 * spacing));
  }
  test.expect("gradients", gradients, 1e-4);
}
