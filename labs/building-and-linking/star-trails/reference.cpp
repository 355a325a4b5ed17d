#include "lab_reference.h"

void make_case(lab::Case& test) {
  const int count = test.size();
  const int frames = test.dimension("frames", test.random(4, 7));
  const std::vector<float> pixels = test.random(frames * count, 0.0f, 1.0f);
  const float fade = test.random(0.9f, 0.98f);
  test.input("pixels", pixels);
  test.scalar("count", count);
  test.scalar("fade", fade);

  std::vector<float> picture(count);
  for (int at = 0; at < frames * count; ++at) {
    const float faded = picture[at % count] * fade;
    picture[at % count] = faded > pixels[at] ? faded : pixels[at];
  }
  test.expect("picture", picture, 1e-5);
}
