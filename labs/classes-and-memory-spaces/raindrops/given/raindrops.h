#pragma once

#include <vector>

// One speed for each radius, after `steps` steps of `seconds` each. There is at least one radius.
std::vector<float> falling_speeds(const std::vector<float>& radii, float gravity, float drag,
                                  float seconds, int steps);
