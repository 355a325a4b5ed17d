// Cooperative groups: tiles wider than a warp, tiles sized at run time, and partitions by value.
// build: nvcc group_partitions.cu
// skip(racecheck): it knows no order but barriers, and wide tiles synchronize through memory
// expect-output: result 2822600173 cudaSuccess
// expect-output: tickets 124 cudaSuccess
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "../support.h"

namespace cg = cooperative_groups;

__global__ void partition(int* data, int* tickets) {
  __shared__ cg::block_tile_memory<128> storage;
  const cg::thread_block block = cg::this_thread_block(storage);
  const auto wide = cg::tiled_partition<64>(block);
  const auto warp = cg::tiled_partition<32>(block);
  const int value = data[global_index()];
  int result = cg::reduce(wide, value, cg::plus<int>());
  result += wide.shfl(value, 40);
  result += wide.any(value > 990);
  const cg::coalesced_group alike = cg::labeled_partition(warp, value % 5);
  result += cg::inclusive_scan(alike, value) * alike.size();
  const cg::coalesced_group side = cg::binary_partition(warp, value > 300);
  result += side.shfl(value, 0) + side.thread_rank();
  result += cg::tiled_partition(block, 4).thread_rank() + __popc(warp.match_any(value % 3));
  data[global_index()] = result;
  // Which lanes arrive together may vary, but the total does not.
  if (value % 2 == 0) {
    const cg::coalesced_group active = cg::coalesced_threads();
    if (active.thread_rank() == 0) atomicAdd(tickets, static_cast<int>(active.size()));
  }
}

int main() {
  Ints data(256), tickets(1);
  partition<<<2, 128>>>(data.get(), tickets.get());
  data.print();
  tickets.print("tickets");
}
