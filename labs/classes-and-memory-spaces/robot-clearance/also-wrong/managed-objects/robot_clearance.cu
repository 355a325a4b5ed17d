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
  Pillar* pillars = nullptr;
  Crate* crates = nullptr;
  CUDA_CHECK(cudaMallocManaged(&pillars, obstacles.size() * sizeof(Pillar)));
  CUDA_CHECK(cudaMallocManaged(&crates, obstacles.size() * sizeof(Crate)));
  std::vector<const Shape*> shapes;
  for (const Obstacle& obstacle : obstacles) {
    if (obstacle.kind == Kind::kPillar) {
      shapes.push_back(new (pillars + shapes.size()) Pillar(obstacle.centre, obstacle.reach));
    } else {
      shapes.push_back(new (crates + shapes.size()) Crate(obstacle.centre, obstacle.reach));
    }
  }
  const DeviceBuffer<const Shape*> device_shapes(shapes);

  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  const int shape_count = static_cast<int>(obstacles.size());
  measure<<<blocks, kBlockSize>>>(device_shapes.data(), shape_count, path, clearances, count);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
  CUDA_CHECK(cudaFree(pillars));
  CUDA_CHECK(cudaFree(crates));
}
