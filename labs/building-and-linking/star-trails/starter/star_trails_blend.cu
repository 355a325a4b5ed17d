#include "star_trails_blend.h"

__global__ void keep_brighter(float* picture, const float* frame, float fade, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) picture[i] = fmaxf(picture[i] * fade, frame[i]);
}
