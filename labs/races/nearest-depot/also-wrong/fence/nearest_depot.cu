#include <climits>

#include "cuda_check.h"
#include "nearest_depot.h"

constexpr int kBlockSize = 128;

// Every thread needs every depot, so the block fetches them together, a tile at a time.
__global__ void search(const Corner* homes, int home_count, const Corner* depots, int depot_count,
                       int* distances) {
  __shared__ Corner tile[kBlockSize];
  const int t = threadIdx.x;
  const int i = blockIdx.x * kBlockSize + t;
  const Corner home = i < home_count ? homes[i] : Corner{};

  int nearest = INT_MAX;
  for (int first = 0; first < depot_count; first += kBlockSize) {
    const int tile_size = min(kBlockSize, depot_count - first);
    if (t < tile_size) tile[t] = depots[first + t];
    __syncthreads();
    for (int d = 0; d < tile_size; ++d) {
      nearest = min(nearest, abs(tile[d].street - home.street) + abs(tile[d].avenue - home.avenue));
    }
    __threadfence_block();
  }
  if (i < home_count) distances[i] = nearest;
}

void find_distances(const Corner* homes, int home_count, const Corner* depots, int depot_count,
                    int* distances) {
  const int blocks = (home_count + kBlockSize - 1) / kBlockSize;
  search<<<blocks, kBlockSize>>>(homes, home_count, depots, depot_count, distances);
  CUDA_CHECK(cudaGetLastError());
}
