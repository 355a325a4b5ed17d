#pragma once

#include <functional>
#include <string>

namespace pitfalls {

// Calls `task` with 0 to count-1 in `jobs` threads. Meanwhile standard error shows a bar, or
// where it is no terminal, a line for each tenth.
void run_with_progress(const std::string& activity, size_t count, size_t jobs,
                       const std::function<void(size_t)>& task);

}  // namespace pitfalls
