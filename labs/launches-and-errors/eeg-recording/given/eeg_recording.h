#pragma once

struct Channel {
  int baseline;
  float gain;
};

// All arrays are in device memory. `samples` and `microvolts` hold one frame after another.
void to_microvolts(const short* samples, int frames, const Channel* channels, int channel_count,
                   float* microvolts);
