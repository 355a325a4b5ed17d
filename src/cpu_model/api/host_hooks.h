#pragma once

#include <cstddef>

namespace cuda_model {

// Returns quickly unless the range holds memory that the model watches.
void on_host_access(const void* start, std::size_t bytes, bool is_write);

}  // namespace cuda_model
