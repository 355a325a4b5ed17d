#pragma once

// The shares of its upstream neighbour's dye, its own, and its downstream neighbour's that a cell
// has after one step. Beyond both ends, the water is clear.
constexpr float kFromUpstream = 0.35f;
constexpr float kStays = 0.55f;
constexpr float kFromDownstream = 0.1f;

// `dye` is in device memory, and holds `count` cells, from the source to the mouth.
void spread_dye(float* dye, int count, int steps);
