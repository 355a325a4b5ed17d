#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lab/answer.h"
#include "lab/kit.h"
#include "lab/machine_watch.h"
#include "run/execute.h"
#include "toolchain/sandbox.h"

namespace pitfalls {

struct JudgeSettings {
  std::uint64_t seed = 0;
  Isolation isolation = Isolation::kNone;
  Limits build_limits = {120, 2048, 1024, 64, Timing::kCpu};
  Limits run_limits = {10, 1024, 1024, 64, Timing::kCpu};  // For each case.
  bool on_gpu = false;  // Only compares results. For an exercise's author.
  size_t redraws = 0;   // Further inputs on which an answer that fails must hold each passed case.
};

struct Build {
  Execution execution;
  std::string log;           // nvcc's.
  std::string outside_file;  // One that was included, but is neither given nor the compilers'.
  std::vector<fs::path> compilers_headers;  // Those that were included.
};

struct CaseRun {
  Execution execution;
  Results results;
};

// One answer's clean folder, and the processes that build and run it there.
// Each step throws Error where the machine has certainly failed.
class Attempt {
 public:
  Attempt(const Toolchain& toolchain, const Sandbox& sandbox, const JudgeSettings& settings);

  [[nodiscard]] Build build(const Exercise& exercise, const Answer& answer, const Kit& kit) const;

  // These two need a build that succeeded.
  [[nodiscard]] CaseRun run(const TestCase& test) const;
  [[nodiscard]] DryRun run_dry(const TestCase& test) const;

  // A sign that the machine may have spoiled one of the steps so far, or nothing.
  [[nodiscard]] std::string doubt() const { return watch_.doubt(); }

 private:
  [[nodiscard]] ProcessResult compile(std::vector<std::string> arguments) const;
  void sort_included_files(Build& build) const;
  // With a `dry_run_record`, kernels are off, and the model notes there what they were handed.
  [[nodiscard]] CaseRun run(const TestCase& test,
                            const std::optional<fs::path>& dry_run_record) const;

  const Toolchain& toolchain_;
  const Sandbox& sandbox_;
  const JudgeSettings& settings_;
  Sandbox::Cell cell_;
  fs::path folder_;  // Of the sources and what is built from them.
  mutable MachineWatch watch_;
};

}  // namespace pitfalls
