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

  struct Usage {
    std::uint64_t resident_bytes = 0;
    std::uint64_t processes = 0;
  };
  [[nodiscard]] Usage usage() const;

  // Returns when every process is gone.
  void kill_all();

 private:
  pid_t supervisor_ = 0;
};

}  // namespace pitfalls
