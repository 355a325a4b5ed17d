#pragma once

#include <cuda_runtime.h>

// Fades the picture, and lays a frame over it. Both are in device memory, and hold `count` pixels.
__global__ void keep_brighter(float* picture, const float* frame, float fade, int count);
