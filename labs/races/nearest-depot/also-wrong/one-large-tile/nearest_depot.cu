// expect-reason: 70001 depots
#include <climits>

#include "cuda_check.h"
#include "nearest_depot.h"

constexpr int kBlockSize = 128;

constexpr int kTileSize = 6144;

__global__ void search(const Corner* homes, int home_count, const Corner* depots, int depot_count,
                       int* distances) {
  __shared__ Corner tile[kTileSize];
  const int t = threadIdx.x;
  const int i = blockIdx.x * kBlockSize + t;
  const Corner home = i < home_count ? homes[i] : Corner{};

  int nearest = INT_MAX;
  const int tile_size = min(kTileSize, depot_count);
  for (int d = t; d < tile_size; d += kBlockSize) tile[d] = depots[d];
  __syncthreads();
  for (int d = 0; d < tile_size; ++d) {
    nearest = min(nearest, abs(tile[d].street - home.street) + abs(tile[d].avenue - home.avenue));
  }
  if (i < home_count) distances[i] = nearest;
}

void find_distances(const Corner* homes, int home_count, const Corner* depots, int depot_count,
                    int* distances) {
  const int blocks = (home_count + kBlockSize - 1) / kBlockSize;
  search<<<blocks, kBlockSize>>>(homes, home_count, depots, depot_count, distances);
  CUDA_CHECK(cudaGetLastError());
}
