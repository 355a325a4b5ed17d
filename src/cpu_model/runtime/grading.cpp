#include "cpu_model/runtime/grading.h"

#include <cstdio>
#include <cstdlib>

#include "cpu_model/runtime/memory.h"

namespace cuda_model {
namespace {

const bool halting = std::getenv("PITFALLS_CPU_MODEL_HALT") != nullptr;
const char* const dry_run_file = std::getenv("PITFALLS_CPU_MODEL_DRY_RUN");

}  // namespace

bool halts_on_error() { return halting; }

bool is_dry_run() { return dry_run_file != nullptr; }

void record_skipped_launch(const void* arguments, std::size_t argument_bytes) {
  static std::size_t room = std::size_t{16} << 20;
  std::FILE* file = room == 0 ? nullptr : std::fopen(dry_run_file, "ab");
  if (file == nullptr) return;
  const auto append = [&](const void* data, std::size_t bytes) {
    room -= std::fwrite(data, 1, std::min(bytes, room), file);
  };
  append(arguments, argument_bytes);
  for (const Allocation* allocation : global_arena.live_allocations()) {
    append(allocation->data, allocation->size);
  }
  std::fclose(file);
}

}  // namespace cuda_model
