#pragma once

// All three arrays are in device memory, and hold `count` values.
void wind_chill(const float* celsius, const float* wind_kmh, float* chill, int count);
