#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"

namespace pitfalls {

enum class Timing : std::uint8_t {
  kWall,
  kCpu,  // With wider limits behind it, on waiting and on wall time: see Stopwatch.
};

// Each covers a command together with every process that it starts.
struct Limits {
  double seconds = 60;
  std::uint64_t memory_mib = 4096;  // Resident: CUDA and the model reserve terabytes of addresses.
  std::uint64_t output_kib = 4096;  // Standard output and standard error together.
  std::uint64_t processes = UINT32_MAX;
  Timing timing = Timing::kWall;  // What `seconds` counts.
};

enum class Limit : std::uint8_t { kTime, kMemory, kOutput, kProcesses };

// What a command had spent its time on when it passed the time limit.
enum class Overtime : std::uint8_t {
  kRunning,  // Also whatever it did under Timing::kWall.
  kAsleep,   // It waited for a timer, a lock or input.
  kHeld,     // A signal had stopped it, or it waited for a disk.
  kStarved,  // It was ready to run, but was hardly given a core.
};

// Such as "the time limit of 60 s".
std::string describe(Limit limit, const Limits& limits);

enum class Stream : std::uint8_t { kOut, kErr };

// How a command meets the outside.
struct Io {
  fs::path input = "/dev/null";  // If empty, it reads our own standard input.
  bool merge_streams = false;    // Standard error goes to `out` too, in the order written.
  bool terminal_output = false;  // Standard output is a terminal, so printf flushes each line.
  std::function<void(Stream, std::string_view)> on_output;
};

struct Command {
  std::vector<std::string> arguments;              // The first is the executable's path.
  fs::path folder;                                 // If empty, ours.
  std::map<std::string, std::string> environment;  // Set on top of ours.
  Limits limits;
  Io io;
  bool inherits = true;  // If not, it gets none of our variables, and no file that we have open.
};

struct ProcessResult {
  std::optional<int> exit_code;  // 128 + N after signal N; empty if we stopped it at a limit.
  int signal = 0;
  std::optional<Limit> exceeded;
  std::string out;
  std::string err;
  Overtime overtime = Overtime::kRunning;  // Where `exceeded` is Limit::kTime.

  [[nodiscard]] bool succeeded() const { return exit_code == 0; }
};

// The limit that `result` has exceeded, and how, if it did not spend the time on running.
std::string describe_excess(const ProcessResult& result, const Limits& limits);

// However this ends, Interrupted included, no process that the command started is left.
// Throws Error if the command cannot be started. Several threads may call it at once.
ProcessResult run_process(const Command& command);

}  // namespace pitfalls
