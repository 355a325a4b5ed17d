#include "cuda_check.h"
#include "sonar_stages.h"

__global__ void find_ranges(const Ping* pings, float* metres, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) metres[i] = conditions.sound_speed * pings[i].seconds / 2;
}

void sonar_survey(Conditions today, const Ping* pings, float* depths, int count) {
  CUDA_CHECK(cudaMemcpyToSymbol(conditions, &today, sizeof today));
  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  find_ranges<<<blocks, kBlockSize>>>(pings, depths, count);
  CUDA_CHECK(cudaGetLastError());
  reduce_to_chart(pings, depths, count);
}
