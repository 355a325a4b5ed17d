#pragma once

// Both arrays are in device memory, and hold `count` values. Heights and spacing are in metres.
void trail_gradient(const float* heights, float spacing, float* gradients, int count);
