// expect-reason: 300007 pings
#include "cuda_check.h"
#include "sonar_stages.h"

__global__ void find_depths(const Ping* pings, float* metres, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  metres[i] = metres[i] * cosf(pings[i].angle) + conditions.draught - conditions.tide;
}

void reduce_to_chart(const Ping* pings, float* metres, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = 1024;
  find_depths<<<blocks, kBlockSize>>>(pings, metres, count);
  CUDA_CHECK(cudaGetLastError());
}
