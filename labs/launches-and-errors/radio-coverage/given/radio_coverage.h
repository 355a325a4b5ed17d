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

// `receivers` and `signals` hold `count` elements. The inputs are in device memory, and `signals`
// is in pinned host memory, which both a kernel and the host can use.
cudaError_t try_coverage(const Place* receivers, int count, const Mast* masts, int mast_count,
                         float* signals, int block_size);
