#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/shape.h"
#include "lab_records.h"

namespace pitfalls {

constexpr int kLeastMaxSize = 600;
constexpr int kMostMaxSize = 1'000'000;
constexpr int kMostLength = 10'000'000;  // Of a stretched case's dimension.

// Below this size, a right answer could be chance or a plain copy.
constexpr int kLeastTellingSize = 256;

struct CasePlan {
  int size = 0;
  std::uint64_t seed = 0;
  Shape shape;  // Empty unless the case is stretched. Its first length is then the size.
};

// The five usual cases come first: odd and of many blocks, whole blocks, one more than a block, part
// of a warp, one. They are the same whatever `stretched` holds.
std::vector<CasePlan> plan_cases(std::uint64_t seed, int max_size,
                                 const std::vector<Shape>& stretched = {});

// Such as "70001 rows and 3 columns".
std::string describe(const Shape& shape);

// The shape, or else the size, as in "size 257". Either reads well after "at".
std::string describe(const CasePlan& plan);

using Results = std::vector<lab::Record>;

struct TestCase {
  int size = 0;
  std::string inputs;  // As the driver reads them.
  Results expected;
  std::string description = {};  // That of its plan.
  bool is_stretched = false;
};

TestCase parse_case(const CasePlan& plan, const std::string& reference_output);

// What is wrong with `results`, or nothing.
std::string describe_mismatch(const TestCase& test, const Results& results);

// What a program did when its kernels were not run.
struct DryRun {
  Results results;
  std::string handed_to_kernels;
};

// Why the right `results` did not come from a kernel, or nothing if they did.
std::string host_work_shown_by(const DryRun& dry_run, const TestCase& test, const Results& results);

}  // namespace pitfalls
