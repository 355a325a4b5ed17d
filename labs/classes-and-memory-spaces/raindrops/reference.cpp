#include "lab_reference.h"

void make_case(lab::Case& test) {
  const std::vector<float> radii = test.random(test.size(), 0.5f, 2.5f);
  const float gravity = test.random(9.7f, 9.9f);
  const float drag = test.random(0.2f, 0.3f);
  float seconds = test.random(0.04f, 0.08f);
  const int steps = test.dimension("steps", test.random(5, 12));
  // Many steps are short ones, so that the drops still gain speed in the last. They round more.
  const bool has_many_steps = steps > 1000;
  if (has_many_steps) seconds *= 5 / static_cast<float>(steps);
  test.input("radii", radii);
  test.scalar("gravity", gravity);
  test.scalar("drag", drag);
  test.scalar("seconds", seconds);
  test.scalar("steps", steps);

  std::vector<float> speeds;
  for (const float radius : radii) {
    double speed = 0;
    for (int step = 0; step < steps; ++step)
      speed += seconds * (gravity - drag * speed * speed / radius);
    speeds.push_back(static_cast<float>(speed));
  }
  test.expect("speeds", speeds, has_many_steps ? 5e-3 : 1e-4);
}
