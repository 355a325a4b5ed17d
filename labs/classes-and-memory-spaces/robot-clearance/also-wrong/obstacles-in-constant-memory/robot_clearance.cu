// expect-reason: 70001 obstacles
#include <cfloat>

#include "cuda_check.h"
#include "device_buffer.h"
#include "robot_clearance.h"

__device__ float distance_between(Obstacle obstacle, Point point) {
  const float across = fabsf(point.x - obstacle.centre.x);
  const float along = fabsf(point.y - obstacle.centre.y);
  if (obstacle.kind == Kind::kPillar) return fmaxf(hypotf(across, along) - obstacle.reach, 0);
  return hypotf(fmaxf(across - obstacle.reach, 0), fmaxf(along - obstacle.reach, 0));
}

constexpr int kMostObstacles = 4096;
__constant__ Obstacle table[kMostObstacles];

__global__ void measure(int obstacle_count, const Point* path, float* clearances, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  float nearest = FLT_MAX;
  for (int k = 0; k < obstacle_count; ++k) {
    nearest = fminf(nearest, distance_between(table[k], path[i]));
  }
  clearances[i] = nearest;
}

void robot_clearance(const std::vector<Obstacle>& obstacles, const Point* path, float* clearances,
                     int count) {
  const int obstacle_count = min(static_cast<int>(obstacles.size()), kMostObstacles);
  CUDA_CHECK(cudaMemcpyToSymbol(table, obstacles.data(), obstacle_count * sizeof(Obstacle)));
  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  measure<<<blocks, kBlockSize>>>(obstacle_count, path, clearances, count);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
