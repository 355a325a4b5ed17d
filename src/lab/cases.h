#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab_records.h"

namespace pitfalls {

constexpr int kLeastMaxSize = 600;
constexpr int kMostMaxSize = 1'000'000;

// Below this size, a right answer could be chance or a plain copy.
constexpr int kLeastTellingSize = 256;

struct CasePlan {
  int size = 0;
  std::uint64_t seed = 0;
};

// Largest first: odd and of many blocks, whole blocks, one more than a block, part of a warp, one.
std::vector<CasePlan> plan_cases(std::uint64_t seed, int max_size);

using Results = std::vector<lab::Record>;

struct TestCase {
  int size = 0;
  std::string inputs;  // As the driver reads them.
  Results expected;
};

TestCase parse_case(int size, const std::string& reference_output);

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
