#pragma once

// Both arrays are in device memory, and hold `count` pixels.
void brighten(const float* pixels, float gain, float* brightened, int count);
