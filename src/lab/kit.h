#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/cases.h"
#include "lab/course.h"
#include "toolchain/toolchain.h"

namespace pitfalls {

// What every check of one exercise shares. It is kept in memory, where no student's code can look.
struct Kit {
  std::string driver_object;
  std::vector<TestCase> cases;
};

// Every file that a kit is made from.
std::vector<fs::path> kit_sources(const Exercise& exercise);

// Builds the driver and runs the reference. Throws Error if the exercise itself is broken.
Kit prepare_kit(const Exercise& exercise, const Toolchain& toolchain, std::uint64_t seed);

}  // namespace pitfalls
