#include "cuda_check.h"
#include "spring_forces.h"

__global__ void pull(const float* positions, int node_count, const Spring* springs,
                     int spring_count, float* forces) {
  const int node = blockIdx.x * blockDim.x + threadIdx.x;
  if (node >= node_count) return;
  float total = 0;
  for (int i = 0; i < spring_count; ++i) {
    const Spring spring = springs[i];
    if (spring.from == node) total += spring.stiffness * (positions[spring.to] - positions[node]);
    if (spring.to == node) total += spring.stiffness * (positions[spring.from] - positions[node]);
  }
  forces[node] = total;
}

void find_forces(const float* positions, int node_count, const Spring* springs, int spring_count,
                 float* forces) {
  constexpr int kBlockSize = 256;
  const int blocks = (node_count + kBlockSize - 1) / kBlockSize;
  pull<<<blocks, kBlockSize>>>(positions, node_count, springs, spring_count, forces);
  CUDA_CHECK(cudaGetLastError());
}
