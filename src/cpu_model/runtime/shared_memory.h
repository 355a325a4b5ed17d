#pragma once

#include "cpu_model/runtime/memory.h"

// The static and dynamic shared memory of the running grid.
namespace cuda_model {

void give_grid_shared_memory(std::size_t dynamic_bytes);

// A new block finds its shared memory unwritten.
void reset_shared_memory();

// Whether a GPU would have mapped the byte that lies `overrun` bytes past this shared memory.
bool shared_overrun_is_mapped(const Allocation& shared, std::size_t overrun);

}  // namespace cuda_model
