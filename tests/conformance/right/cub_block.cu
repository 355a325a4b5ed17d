// CUB's block and warp algorithms, which share one union of storage.
// build: nvcc cub_block.cu
// expect-output: result 1867662992 cudaSuccess
// expect-output: totals 3572553405 cudaSuccess
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_reduce.cuh>

#include "../support.h"

constexpr int kThreads = 64, kItems = 3;

__global__ void sort_and_scan(int* data, int* totals) {
  using Load = cub::BlockLoad<int, kThreads, kItems, cub::BLOCK_LOAD_TRANSPOSE>;
  using Sort = cub::BlockRadixSort<int, kThreads, kItems>;
  using Scan = cub::BlockScan<int, kThreads>;
  using Reduce = cub::BlockReduce<int, kThreads>;
  using Store = cub::BlockStore<int, kThreads, kItems, cub::BLOCK_STORE_WARP_TRANSPOSE>;
  using WarpReduce = cub::WarpReduce<int>;
  __shared__ union {
    Load::TempStorage load;
    Sort::TempStorage sort;
    Scan::TempStorage scan;
    Reduce::TempStorage reduce;
    Store::TempStorage store;
  } room;
  __shared__ WarpReduce::TempStorage warp_room[kThreads / 32];
  const int offset = blockIdx.x * kThreads * kItems;
  int items[kItems];
  Load(room.load).Load(data + offset, items);
  __syncthreads();
  Sort(room.sort).Sort(items);
  __syncthreads();
  Scan(room.scan).InclusiveSum(items, items);
  __syncthreads();
  const int total = Reduce(room.reduce).Sum(items[0], 50);
  const int warp_total = WarpReduce(warp_room[threadIdx.x / 32]).Sum(items[1]);
  if (threadIdx.x == 0) totals[blockIdx.x] = total - warp_total;
  __syncthreads();
  Store(room.store).Store(data + offset, items);
}

int main() {
  Ints data(3 * kThreads * kItems), totals(3);
  sort_and_scan<<<3, kThreads>>>(data.get(), totals.get());
  data.print();
  totals.print("totals");
}
