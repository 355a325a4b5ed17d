#pragma once

#include <vector>

// There is at least one frame. All have the same number of pixels, which is at least one.
std::vector<float> star_trails(const std::vector<std::vector<float>>& frames, float fade);
