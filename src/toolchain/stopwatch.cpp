#include "toolchain/stopwatch.h"

#include <algorithm>

namespace pitfalls {

std::optional<Overtime> Stopwatch::look(double seconds, const ProcessTree::Usage& usage) {
  if (timing_ == Timing::kWall) {
    wall_ += seconds;
    return wall_ > limit_ ? std::optional(Overtime::kRunning) : std::nullopt;
  }
  // After a longer gap we were suspended ourselves, and cannot know what the command did.
  constexpr double kLongestGap = 0.25;
  const double watched = std::min(seconds, kLongestGap);
  wall_ += watched;
  if (usage.activity == ProcessTree::Activity::kAsleep) asleep_ += watched;
  if (usage.activity == ProcessTree::Activity::kHeld) held_ += watched;

  if (usage.cpu_seconds > limit_) return Overtime::kRunning;
  if (asleep_ + held_ > kWaitingFactor * limit_) {
    return asleep_ > held_ ? Overtime::kAsleep : Overtime::kHeld;
  }
  if (wall_ > kWallFactor * limit_) return Overtime::kStarved;
  return std::nullopt;
}

}  // namespace pitfalls
