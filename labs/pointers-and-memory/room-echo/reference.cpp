#include "lab_reference.h"
#include "room_echo.h"

void make_case(lab::Case& test) {
  const int count = test.size();
  const int tap_count =
      test.dimension("taps", count == 257 ? kMostTaps : test.random(1, kMostTaps));
  const std::vector<float> dry = test.random(count, -1.0f, 1.0f);
  const std::vector<float> taps = test.random(tap_count, 0.1f, 0.6f);
  test.input("dry", dry);
  test.input("taps", taps);

  std::vector<float> wet(count);
  for (int i = 0; i < count; ++i) {
    for (int k = 0; k < tap_count && k <= i; ++k) wet[i] += taps[k] * dry[i - k];
  }
  test.expect("wet", wet, 1e-4);
}
