#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/files.h"

namespace pitfalls {

// Owns a command and every process that descends from it.
//
// A process group would lose a child that calls setsid(). So the command runs under a supervisor
// process that adopts orphans: whatever the command starts stays below the supervisor, which ends
// only when nothing is left.
class ProcessTree {
 public:
  // Written to `Launch::outcome` when the command itself has ended, or could not start.
  struct Outcome {
    int wait_status = 0;
    int start_error = 0;
  };

  struct Launch {
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
    fs::path folder;
    std::array<int, 3> streams;  // Standard input, output and error.
    int outcome;
    bool inherits_files;
  };

  explicit ProcessTree(Launch launch);
  ~ProcessTree() { kill_all(); }
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;

  // The least busy first. A tree's activity is that of its busiest thread.
  enum class Activity : std::uint8_t { kAsleep, kHeld, kRunning };

  struct Usage {
    std::uint64_t resident_bytes = 0;
    std::uint64_t processes = 0;
    double cpu_seconds = 0;  // With that of the processes that have ended.
    Activity activity = Activity::kRunning;
  };
  [[nodiscard]] Usage usage();

  // Whether the supervisor has ended. If it has told no outcome, it was killed.
  [[nodiscard]] bool has_lost_supervisor() const;

  // Returns when every process is gone.
  void kill_all();

  // After kill_all(): the most memory that any one process has held, or 0 if we have held as much.
  [[nodiscard]] std::uint64_t peak_bytes() const { return peak_bytes_; }

 private:
  pid_t supervisor_ = 0;
  pid_t command_ = 0;  // Once usage() has seen it.
  std::uint64_t peak_bytes_ = 0;
};

}  // namespace pitfalls
