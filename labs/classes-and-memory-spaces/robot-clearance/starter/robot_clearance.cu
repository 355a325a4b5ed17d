#include <cfloat>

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
  std::vector<Pillar> pillars;
  std::vector<Crate> crates;
  for (const Obstacle& obstacle : obstacles) {
    if (obstacle.kind == Kind::kPillar) pillars.emplace_back(obstacle.centre, obstacle.reach);
    if (obstacle.kind == Kind::kCrate) crates.emplace_back(obstacle.centre, obstacle.reach);
  }
  const DeviceBuffer<Pillar> device_pillars(pillars);
  const DeviceBuffer<Crate> device_crates(crates);

  std::vector<const Shape*> shapes;
  for (size_t p = 0; p < pillars.size(); ++p) shapes.push_back(device_pillars.data() + p);
  for (size_t c = 0; c < crates.size(); ++c) shapes.push_back(device_crates.data() + c);
  const DeviceBuffer<const Shape*> device_shapes(shapes);

  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  const int shape_count = static_cast<int>(obstacles.size());
  measure<<<blocks, kBlockSize>>>(device_shapes.data(), shape_count, path, clearances, count);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
