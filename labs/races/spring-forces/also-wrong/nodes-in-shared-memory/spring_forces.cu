// expect-reason: 300007 nodes
#include "cuda_check.h"
#include "spring_forces.h"

__global__ void pull(const float* positions, int node_count, const Spring* springs,
                     int spring_count, float* forces) {
  __shared__ float totals[12288];
  for (int node = threadIdx.x; node < node_count; node += blockDim.x) totals[node] = 0;
  __syncthreads();
  for (int i = threadIdx.x; i < spring_count; i += blockDim.x) {
    const Spring spring = springs[i];
    const float force = spring.stiffness * (positions[spring.to] - positions[spring.from]);
    atomicAdd(&totals[spring.from], force);
    atomicAdd(&totals[spring.to], -force);
  }
  __syncthreads();
  for (int node = threadIdx.x; node < node_count; node += blockDim.x) forces[node] = totals[node];
}

void find_forces(const float* positions, int node_count, const Spring* springs, int spring_count,
                 float* forces) {
  pull<<<1, 256>>>(positions, node_count, springs, spring_count, forces);
  CUDA_CHECK(cudaGetLastError());
}
