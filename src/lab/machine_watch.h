#pragma once

#include <cstdint>
#include <string>

#include "run/execute.h"

namespace pitfalls {

// Looks at each build and run of one answer for signs that the machine has failed, not the answer.
//
// A sign that no answer can produce throws Error. A sign that an answer could also produce, by
// killing itself or by printing "No space left on device", only raises a doubt for the judge to
// settle.
class MachineWatch {
 public:
  explicit MachineWatch(fs::path kernel_counters = "/proc/vmstat");

  void after_build(const ProcessResult& build, const Limits& limits);
  void after_run(const Execution& run, const Limits& limits);

  // The first sign that was seen, or nothing.
  [[nodiscard]] const std::string& doubt() const { return doubt_; }

 private:
  void after_any_step(const char* subject, const ProcessResult& step, const Limits& limits);
  void raise_doubt(std::string sign);
  [[nodiscard]] std::uint64_t out_of_memory_kills() const;

  fs::path kernel_counters_;
  std::uint64_t kills_at_start_;
  std::string doubt_;
};

// For a step that has failed on code that we trust: throws Error at any sign of the machine.
void rule_out_the_machine(const ProcessResult& step, const Limits& limits);

// Throws Error unless the temporary folder has ample room for a build.
void require_room_to_build();

}  // namespace pitfalls
