#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "explain/finding.h"

namespace pitfalls {

// kNotRun says nothing about the answer: a file is missing, or the CPU model cannot run it.
enum class Status : std::uint8_t { kPassed, kFailed, kNotRun };

// "passed", "failed" or "not-run".
inline const char* name_of(Status status) {
  if (status == Status::kNotRun) return "not-run";
  return status == Status::kPassed ? "passed" : "failed";
}

// Any other text means kNotRun.
inline Status status_named(std::string_view name) {
  if (name == "passed") return Status::kPassed;
  return name == "failed" ? Status::kFailed : Status::kNotRun;
}

// Its texts come in part from the student's code: pass them through printable() to show them.
struct Judgement {
  Status status = Status::kNotRun;
  std::string reason;  // A phrase. Empty for a pass.
  std::string log;     // What the tools and the program said about the first failure.
  std::vector<Finding> findings;
  size_t cases_passed = 0;  // Right, with no fault, and from a kernel.
  size_t case_count = 0;    // 0 if it never ran.
};

}  // namespace pitfalls
