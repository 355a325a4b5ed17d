#pragma once

#include <optional>

#include "toolchain/process.h"
#include "toolchain/process_tree.h"

namespace pitfalls {

// Holds a command to its time limit, from one look at it to the next.
class Stopwatch {
 public:
  // Under Timing::kCpu, these multiples of the limit are allowed for waiting, and for wall time.
  static constexpr double kWaitingFactor = 3;
  static constexpr double kWallFactor = 30;

  explicit Stopwatch(const Limits& limits) : limit_(limits.seconds), timing_(limits.timing) {}

  // `seconds` have passed since the last look. Returns something once the time is up.
  std::optional<Overtime> look(double seconds, const ProcessTree::Usage& usage);

 private:
  double limit_;
  Timing timing_;
  double wall_ = 0;
  double asleep_ = 0;
  double held_ = 0;
};

}  // namespace pitfalls
