#include <cfloat>
#include <new>

#include "cuda_check.h"
#include "device_buffer.h"
#include "robot_clearance.h"

struct Shape {
  __host__ __device__ Shape(Point centre, float reach) : centre(centre), reach(reach) {}
  __host__ __device__ virtual float distance_to(Point point) const = 0;

  Point centre;
  float reach;
};

struct Pillar final : Shape {
  __host__ __device__ Pillar(Point centre, float radius) : Shape(centre, radius) {}
  __host__ __device__ float distance_to(Point point) const override {
    return fmaxf(hypotf(point.x - centre.x, point.y - centre.y) - reach, 0);
  }
};

struct Crate final : Shape {
  __host__ __device__ Crate(Point centre, float half_side) : Shape(centre, half_side) {}
  __host__ __device__ float distance_to(Point point) const override {
    return hypotf(fmaxf(fabsf(point.x - centre.x) - reach, 0),
                  fmaxf(fabsf(point.y - centre.y) - reach, 0));
  }
};

// Each obstacle has room in both arrays, and uses the one of its kind.
__global__ void build(const Obstacle* obstacles, Pillar* pillars, Crate* crates,
                      const Shape** shapes, int shape_count) {
  for (int s = threadIdx.x; s < shape_count; s += blockDim.x) {
    const Obstacle obstacle = obstacles[s];
    if (obstacle.kind == Kind::kPillar) {
      shapes[s] = new (pillars + s) Pillar(obstacle.centre, obstacle.reach);
    } else {
      shapes[s] = new (crates + s) Crate(obstacle.centre, obstacle.reach);
    }
  }
}

__global__ void measure(const Shape* const* shapes, int shape_count, const Point* path,
                        float* clearances, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  float nearest = FLT_MAX;
  for (int s = 0; s < shape_count; ++s) nearest = fminf(nearest, shapes[s]->distance_to(path[i]));
  clearances[i] = nearest;
}

void robot_clearance(const std::vector<Obstacle>& obstacles, const Point* path, float* clearances,
                     int count) {
  const int shape_count = static_cast<int>(obstacles.size());
  const DeviceBuffer<Obstacle> device_obstacles(obstacles);
  DeviceBuffer<Pillar> pillars(shape_count);
  DeviceBuffer<Crate> crates(shape_count);
  DeviceBuffer<const Shape*> device_shapes(shape_count);
  build<<<1, 32>>>(device_obstacles.data(), pillars.data(), crates.data(), device_shapes.data(),
                   shape_count);
  CUDA_CHECK(cudaGetLastError());

  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  measure<<<blocks, kBlockSize>>>(device_shapes.data(), shape_count, path, clearances, count);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
