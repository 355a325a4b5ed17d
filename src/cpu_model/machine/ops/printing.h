#pragma once

#include "cpu_model/machine/warp.h"

namespace cuda_model {

// Reads a string that a thread points to, with the checks of any other access.
std::string string_at(Warp& warp, const Instruction& instruction, unsigned lane, Address start);

// Adds one thread's printf to the device's output, and returns how many arguments it took.
u64 print(Warp& warp, const Instruction& instruction, unsigned lane, Address format,
          Address arguments);

}  // namespace cuda_model
