// expect-reason: 4201 roads
#include "cuda_check.h"
#include "gravel_prices.h"

// One block for each road, and one thread for each town.
__global__ void undercut(const int* quarry_prices, int roads, int haulage, int* prices) {
  __shared__ int offers[kTowns];
  if (blockIdx.x >= roads) return;
  const int t = threadIdx.x;
  const int i = blockIdx.x * kTowns + t;
  int price = quarry_prices[i];

  // A low price spreads by one town in each round.
  bool any_fell = true;
  while (any_fell) {
    offers[t] = price + haulage;
    __syncthreads();
    const int before = price;
    if (t > 0) price = min(price, offers[t - 1]);
    if (t + 1 < kTowns) price = min(price, offers[t + 1]);
    // All threads get the same answer, so they leave the loop together.
    any_fell = __syncthreads_or(price < before) != 0;
  }
  prices[i] = price;
}

void find_prices(const int* quarry_prices, int roads, int haulage, int* prices) {
  undercut<<<4096, kTowns>>>(quarry_prices, roads, haulage, prices);
  CUDA_CHECK(cudaGetLastError());
}
