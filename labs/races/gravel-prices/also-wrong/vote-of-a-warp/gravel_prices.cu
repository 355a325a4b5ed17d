#include "cuda_check.h"
#include "gravel_prices.h"

// One block for each road, and one thread for each town.
__global__ void undercut(const int* quarry_prices, int haulage, int* prices) {
  __shared__ int offers[kTowns];
  const int t = threadIdx.x;
  const int i = blockIdx.x * kTowns + t;
  int price = quarry_prices[i];

  // A low price spreads by one town in each round.
  bool fell = true;
  while (fell) {
    offers[t] = price + haulage;
    __syncthreads();
    const int before = price;
    if (t > 0) price = min(price, offers[t - 1]);
    if (t + 1 < kTowns) price = min(price, offers[t + 1]);
    fell = __any_sync(0xffffffff, price < before) != 0;
    __syncthreads();
  }
  prices[i] = price;
}

void find_prices(const int* quarry_prices, int roads, int haulage, int* prices) {
  undercut<<<roads, kTowns>>>(quarry_prices, haulage, prices);
  CUDA_CHECK(cudaGetLastError());
}
