#pragma once

constexpr int kMostTaps = 64;

// All arrays are in host memory. `dry` and `wet` hold `count` samples.
void add_echo(const float* dry, int count, const float* taps, int tap_count, float* wet);
