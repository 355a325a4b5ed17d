#include "lab_reference.h"

void make_case(lab::Case& test) {
  const std::vector<float> pixels = test.random(test.size(), 0.0f, 1.0f);
  const float gain = test.random(1.2f, 1.8f);
  test.input("pixels", pixels);
  test.scalar("gain", gain);

  std::vector<float> brightened = pixels;
  for (float& pixel : brightened) pixel = pixel * gain < 1 ? pixel * gain : 1;
  test.expect("brightened", brightened, 1e-6);
}
