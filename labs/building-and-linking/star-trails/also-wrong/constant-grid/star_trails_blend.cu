// expect-reason: 300007 pixels
#include <algorithm>

#include "cuda_check.h"
#include "star_trails_blend.h"

__global__ void keep_brighter(float* picture, const float* frame, float fade, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) picture[i] = fmaxf(picture[i] * fade, frame[i]);
}

void blend(float* picture, const float* frame, float fade, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = std::min((count + kBlockSize - 1) / kBlockSize, 1024);
  keep_brighter<<<blocks, kBlockSize>>>(picture, frame, fade, count);
  CUDA_CHECK(cudaGetLastError());
}
