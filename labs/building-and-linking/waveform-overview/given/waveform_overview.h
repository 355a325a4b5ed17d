#pragma once

constexpr int kSamplesPerColumn = 32;

// Both arrays are in device memory. `samples` holds `count` values from -32768 to 32767, and `spans`
// one for each column, of which the last may be short.
void waveform_overview(const int* samples, int* spans, int count);
