#pragma once

#include "cuda_check.h"

// Fades the picture, and lays a frame over it. Both are in device memory, and hold `count` pixels.
__global__ void keep_brighter(float* picture, const float* frame, float fade, int count);

inline void blend(float* picture, const float* frame, float fade, int count) {
  keep_brighter<<<(count + 255) / 256, 256>>>(picture, frame, fade, count);
  CUDA_CHECK(cudaGetLastError());
}
