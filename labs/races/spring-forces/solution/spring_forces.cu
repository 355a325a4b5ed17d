#include "cuda_check.h"
#include "spring_forces.h"

__global__ void pull(const float* positions, const Spring* springs, int spring_count,
                     float* forces) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= spring_count) return;
  const Spring spring = springs[i];
  const float force = spring.stiffness * (positions[spring.to] - positions[spring.from]);
  atomicAdd(&forces[spring.from], force);
  atomicAdd(&forces[spring.to], -force);
}

void find_forces(const float* positions, int node_count, const Spring* springs, int spring_count,
                 float* forces) {
  CUDA_CHECK(cudaMemset(forces, 0, node_count * sizeof(float)));
  constexpr int kBlockSize = 256;
  const int blocks = (spring_count + kBlockSize - 1) / kBlockSize;
  pull<<<blocks, kBlockSize>>>(positions, springs, spring_count, forces);
  CUDA_CHECK(cudaGetLastError());
}
