#pragma once

#include <vector>

struct Point {
  float x, y;
};

enum class Kind { kPillar, kCrate };

// A pillar is a disc of radius `reach`. A crate is a square along the axes, of side `2 * reach`.
struct Obstacle {
  Kind kind;
  Point centre;
  float reach;
};

// There is at least one obstacle of each kind. Both arrays are in device memory, and hold `count`
// elements.
void robot_clearance(const std::vector<Obstacle>& obstacles, const Point* path, float* clearances,
                     int count);
