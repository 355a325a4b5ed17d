#pragma once

#include <cuda_runtime.h>

struct Place {
  float east;
  float north;
};

struct Mast {
  Place place;
  float power;
};

// All arrays are in device memory. `receivers` and `signals` hold `count` elements.
cudaError_t try_coverage(const Place* receivers, int count, const Mast* masts, int mast_count,
                         float* signals, int block_size);
