#include "cpu_model/machine/device.h"

#include <algorithm>

namespace cuda_model {
namespace {

std::string shape(dim3 size) {
  return std::to_string(size.x) + " x " + std::to_string(size.y) + " x " + std::to_string(size.z);
}

}  // namespace

std::optional<Objection> Device::objection_to(const Launch& launch) {
  const dim3 block = launch.block;
  const dim3 grid = launch.grid;
  const u64 threads = u64{block.x} * block.y * block.z;
  const u64 most_threads = launch.kernel->most_threads();
  if (threads == 0 || std::max<u64>({threads, block.x, block.y}) > most_threads || block.z > 64) {
    return Objection{"a block of " + shape(block) + " threads; it must have 1 to " +
                         std::to_string(most_threads) + ", and at most 64 along z",
                     true};
  }
  if (grid.x == 0 || grid.y == 0 || grid.z == 0 || grid.x > 0x7fffffff || grid.y > 65535 ||
      grid.z > 65535) {
    return Objection{"a grid of " + shape(grid) +
                         " blocks; it must have at least 1, and at most 65535 along y and z",
                     true};
  }
  if (launch.dynamic_shared_bytes == 0) return std::nullopt;
  const std::size_t limit = program.most_dynamic_shared_bytes(*launch.kernel);
  if (launch.dynamic_shared_bytes <= limit) return std::nullopt;
  const std::size_t static_bytes = program.static_shared_bytes(*launch.kernel);
  return Objection{
      counted(launch.dynamic_shared_bytes, "byte") +
          " of dynamic shared memory; this kernel may have " + std::to_string(limit) +
          (static_bytes == 0 ? "" : ", beside its " + std::to_string(static_bytes) + " of static"),
      false};
}

cudaError_t Device::run(Launch& launch, Stream& stream, Site site) {
  Operation& operation =
      timeline.begin(stream, launch.kernel->source_name(), site, launch.threads());
  cudaError_t error = cudaSuccess;
  tickets_ = 0;
  try {
    run_family(launch, operation, stream.clock);
  } catch (const KernelEnded& ended) {
    error = ended.error;
    children_.clear();
  }
  timeline.end(stream);
  return error;
}

// Children run after their parent's threads, which CUDA allows, and tail launches after the others.
void Device::run_family(Launch& launch, Operation& operation, const Clock& follows) {
  operation.is_kernel = true;
  operation.grid = launch.grid;
  operation.block = launch.block;
  operation.device_stream = launch.device_stream;
  operation.launcher = launch.launcher;
  operation.ticket = launch.ticket;
  run_grid(launch, operation, follows);

  std::vector<Launch> children = std::exchange(children_, {});
  std::ranges::sort(children, {}, [](const Launch& child) {
    return std::pair(child.device_stream == kTailLaunch, child.ticket);
  });
  for (Launch& child : children) {
    run_family(child, timeline.begin_child(operation, child.kernel->source_name(), child.threads()),
               follows);
  }
}

void Device::run_grid(Launch& launch, const Operation& operation, const Clock& follows) {
  arguments.base = kArgumentWindow;
  arguments.data = launch.arguments.data();
  arguments.size = launch.arguments.size();
  arguments.space = Space::kInternal;
  clock_step = 0;
  block_.prepare(launch, operation);
  observers.tell(&Observer::on_launch, operation, follows);
  for (u64 number = 0; number < launch.blocks(); ++number) block_.run(number);
  observers.tell(&Observer::on_launch_end, operation);
}

void Device::launch_child(Launch child, const Warp& warp, unsigned lane) {
  child.launcher = warp.first_serial + lane;
  child.ticket = tickets_++;
  observers.tell(&Observer::on_child_launch, warp, lane, child.ticket);
  children_.push_back(std::move(child));
}

u32 Device::number_local_array(LocalArray array) {
  const u64 key = u64{array.offset} << 32 | array.size;
  if (const auto known = local_array_numbers_.find(key); known != local_array_numbers_.end())
    return known->second;
  if (local_arrays_.size() == kLocalArrays) return 0;
  local_arrays_.push_back(array);
  return local_array_numbers_[key] = local_arrays_.size() - 1;
}

}  // namespace cuda_model
