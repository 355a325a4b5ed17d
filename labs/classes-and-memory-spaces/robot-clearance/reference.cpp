#include <cmath>

#include "lab_reference.h"
#include "robot_clearance.h"

void make_case(lab::Case& test) {
  const auto anywhere = [&] { return Point{test.random(0.0f, 50.0f), test.random(0.0f, 50.0f)}; };
  std::vector<Obstacle> obstacles;
  for (int k = test.dimension("obstacles", test.random(4, 12)); k > 0; --k) {
    const bool is_pillar = k == 1 || (k > 2 && test.random(0, 1) == 0);
    obstacles.push_back(
        {is_pillar ? Kind::kPillar : Kind::kCrate, anywhere(), test.random(0.5f, 3.0f)});
  }
  std::vector<Point> path(test.size());
  for (Point& point : path) point = anywhere();
  if (test.is_stretched()) {
    // Many obstacles cover the floor. The path runs beside it, and ends near the last of them.
    for (Point& point : path) point.x += 60;
    obstacles.back().centre = {path.back().x + 5, path.back().y};
  }
  test.input("obstacles", obstacles);
  test.input("path", path);

  std::vector<float> clearances(test.size(), INFINITY);
  for (int i = 0; i < test.size(); ++i) {
    for (const Obstacle& obstacle : obstacles) {
      const float across = std::fabs(path[i].x - obstacle.centre.x);
      const float along = std::fabs(path[i].y - obstacle.centre.y);
      const float distance =
          obstacle.kind == Kind::kPillar
              ? std::fdim(std::hypot(across, along), obstacle.reach)
              : std::hypot(std::fdim(across, obstacle.reach), std::fdim(along, obstacle.reach));
      clearances[i] = std::fmin(clearances[i], distance);
    }
  }
  test.expect("clearances", clearances, 1e-4);
}
