#pragma once

#include <cstddef>

// Two switches for a grader. Both are read before the program's own code runs.
namespace cuda_model {

// PITFALLS_CPU_MODEL_HALT: the first error ends the program, so hiding its report gains nothing.
bool halts_on_error();

// PITFALLS_CPU_MODEL_DRY_RUN=FILE: no kernel runs, so whatever is still right came from the host.
bool is_dry_run();

// Appends to that file all that a kernel would be handed: its arguments and the device's memory.
void record_skipped_launch(const void* arguments, std::size_t argument_bytes);

}  // namespace cuda_model
