#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "toolchain/process.h"
#include "toolchain/toolchain.h"

namespace pitfalls {

enum class Verdict : std::uint8_t { kOk, kBuildFailed, kFault, kFailed, kUnsupported, kTimeout };

// Such as "build-failed".
const char* name_of(Verdict verdict);

// What became of a program, and why.
struct Execution {
  Verdict verdict = Verdict::kOk;
  std::string reason;             // A phrase, such as "it exited with code 3". Empty for kOk.
  std::optional<Limit> exceeded;  // By the build or by the program.
  bool started = false;
  ProcessResult process;    // The program's own, if it started.
  std::string checker_log;  // From the CPU model or compute-sanitizer.
};

// The Execution of a program whose build did not succeed.
Execution failed_build(const ProcessResult& build, const Limits& limits);

// The same for pitfalls-cpu-build. nvcc has accepted the program by then, so whatever stops this
// build is the model's shortcoming.
Execution refused_by_model(const ProcessResult& build, const Limits& limits);

// For a program that has been told to send its checker's reports to the file `log`.
Execution execute_with_log(const Command& program, const fs::path& log);

// These run `program`, and keep the checker's log in the folder `scratch`.

Execution execute_on_gpu(const Command& program);

// `tool` is memcheck, racecheck, initcheck or synccheck.
Execution execute_under_sanitizer(const Toolchain& toolchain, const std::string& tool,
                                  Command program, const fs::path& scratch);

// `build` is the call of pitfalls-cpu-build that makes the executable which `program` names.
Execution execute_on_model(const Command& build, Command program, const fs::path& scratch);

}  // namespace pitfalls
