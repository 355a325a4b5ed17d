#include "cpu_model/runtime/shared_memory.h"

#include "cpu_model/runtime/context.h"

namespace cuda_model {

alignas(128) char dynamic_shared[kMostSharedBytes + 2 * kSharedPadding];

namespace {

struct SharedLayout {
  std::vector<Allocation*> variables;
  Allocation dynamic;
  unsigned grid_number = 1;
  std::size_t static_bytes = 0;  // of the variables that the running grid has reached
};

SharedLayout& layout = *new SharedLayout;

void size_dynamic_shared(std::size_t bytes) {
  Allocation& dynamic = layout.dynamic;
  if (dynamic.data != nullptr && dynamic.size == bytes) return;
  if (dynamic.data != nullptr) remove_static_allocation(&dynamic);
  dynamic.data = dynamic_shared + kSharedPadding;
  dynamic.size = bytes;
  dynamic.space = Space::kShared;
  dynamic.cell_shift = 2;
  dynamic.room_before = kSharedPadding;
  dynamic.room_after = kMostSharedBytes + kSharedPadding - bytes;
  add_static_allocation(&dynamic);
}

}  // namespace

void give_grid_shared_memory(std::size_t dynamic_bytes) {
  ++layout.grid_number;
  layout.static_bytes = 0;
  size_dynamic_shared(dynamic_bytes);
}

void register_shared(unsigned& last_grid, const volatile void* address, std::size_t bytes,
                     const char* name) {
  if (last_grid == layout.grid_number) return;
  layout.static_bytes += bytes;
  if (std::exchange(last_grid, layout.grid_number) != 0) return;
  auto* variable = new Allocation;
  variable->data = const_cast<char*>(static_cast<const volatile char*>(address));
  variable->size = bytes;
  variable->space = Space::kShared;
  variable->name = name;
  variable->room_before = variable->room_after = kSharedPadding;
  add_static_allocation(variable);
  layout.variables.push_back(variable);
}

void reset_shared_memory() {
  for (Allocation* variable : layout.variables) variable->mark_written(0, variable->size, false);
  layout.dynamic.mark_written(0, layout.dynamic.size, false);
}

bool shared_overrun_is_mapped(const Allocation& shared, std::size_t overrun) {
  // An H100 gives a block its shared memory in units of 128 bytes, the dynamic part last. Where a
  // static variable lies is unknown, so it is taken to come first.
  const std::size_t total = layout.static_bytes + layout.dynamic.size;
  const std::size_t end = &shared == &layout.dynamic ? total : shared.size;
  return end + overrun <= (std::max(total, end) + 127) / 128 * 128;
}

}  // namespace cuda_model
