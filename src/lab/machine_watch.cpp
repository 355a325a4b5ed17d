#include "lab/machine_watch.h"

#include <re2/re2.h>

#include <csignal>
#include <cstring>
#include <fstream>

#include "base/error.h"
#include "toolchain/temp_dir.h"

namespace pitfalls {
namespace {

// The first line that speaks of a full disk, a lack of memory or processes, or a killed tool.
std::string line_about_the_machine(const std::string& output) {
  static const RE2 words(
      "No space left|Disk quota exceeded|File too large|size limit exceeded|Read-only file system|"
      "Input/output error|Stale file handle|Too many open files|Text file busy|"
      "Cannot allocate memory|[Oo]ut of memory|memory exhausted|bad_alloc|"
      "Resource temporarily unavailable|(?:[Cc]annot|[Cc]an't) fork|"
      R"(\b(?:Killed|Terminated|Hangup)\b|signal (?:1|2|9|15|25)\b|)"
      "cannot write the array|^(?:bwrap|setpriv|prlimit): ",
      RE2::Latin1);
  constexpr size_t kMostBytesShown = 200;
  for (const std::string& line : split_lines(output)) {
    if (RE2::PartialMatch(line, words)) return trim(line.substr(0, kMostBytesShown));
  }
  return "";
}

// An answer can add words to a build's log, but it cannot take out the complaint that ended it.
bool complains_of_the_code(const std::string& log) {
  // gcc puts a line of the source in front of this one too.
  static const RE2 failed_write(
      "(?m)fatal error: (?:error writing|error closing|when writing)"
      "(.*: (?:No space left on device|Disk quota exceeded))$",
      RE2::Latin1);
  static const RE2 complaint(
      R"(: error[: ]|\d: fatal error|fatal error: .*: (?:No such|Not a dir|File name|Permission)|)"
      R"(Error: |undefined reference|multiple definition|(?:ptxas|nvlink).* (?:error|fatal) +:|)"
      R"(internal compiler error|signal (?:6|11)\b|Segmentation fault|Aborted|unsupported: )",
      RE2::Latin1);
  std::string rest = log;
  RE2::GlobalReplace(&rest, failed_write, R"(\1)");
  return RE2::PartialMatch(rest, complaint);
}

// A signal that no fault in a program raises, or 0. A sandbox or shell passes it on as 128 + N.
int signal_from_outside(const ProcessResult& step) {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGKILL, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU}) {
    if (step.exit_code == 128 + signal) return signal;
  }
  return 0;
}

std::string killed(const char* subject, int signal) {
  return fmt::format("{} was killed by signal {} ({})", subject, signal, strsignal(signal));
}

// The driver's own for a file that it cannot write, a launcher's, and those of a failing disk.
bool may_be_an_input_or_output_error(int exit_code) {
  return has<int>({2, 126, 127, 128 + SIGBUS, 128 + SIGXFSZ}, exit_code);
}

}  // namespace

MachineWatch::MachineWatch(fs::path kernel_counters)
    : kernel_counters_(std::move(kernel_counters)), kills_at_start_(out_of_memory_kills()) {}

void MachineWatch::after_build(const ProcessResult& build, const Limits& limits) {
  constexpr const char* kSubject = "the compiler";
  after_any_step(kSubject, build, limits);
  if (build.exceeded && build.overtime == Overtime::kAsleep) raise_doubt("the compiler hung");
  if (build.succeeded() || build.exceeded) return;
  if (const int signal = signal_from_outside(build)) throw Error("{}", killed(kSubject, signal));
  const std::string line = line_about_the_machine(build.out);
  const std::string sign = line.empty()
                               ? fmt::format("the compiler failed with code {}", *build.exit_code)
                               : "the compiler said: " + line;
  if (complains_of_the_code(build.out)) {
    if (!line.empty()) raise_doubt(sign);
  } else if (!line.empty() || trim(build.out).empty()) {
    throw Error("{}", sign);
  } else {
    raise_doubt(sign);
  }
}

void MachineWatch::after_run(const Execution& run, const Limits& limits) {
  constexpr const char* kSubject = "the program";
  const ProcessResult& process = run.process;
  after_any_step(kSubject, process, limits);
  if (process.exceeded || run.verdict == Verdict::kFault) return;
  if (process.exit_code == 128 + SIGKILL && out_of_memory_kills() > kills_at_start_) {
    throw Error("the machine ran out of memory, and killed the program within its limit");
  }
  if (const int signal = signal_from_outside(process)) raise_doubt(killed(kSubject, signal));
  if (process.succeeded()) return;
  if (const std::string line = line_about_the_machine(process.out + run.checker_log);
      !line.empty()) {
    raise_doubt("the program said: " + line);
  }
  if (may_be_an_input_or_output_error(*process.exit_code)) raise_doubt(run.reason);
}

void MachineWatch::after_any_step(const char* subject, const ProcessResult& step,
                                  const Limits& limits) {
  if (step.exceeded == Limit::kTime) {
    const std::string sign =
        fmt::format("{} was stopped at {}", subject, describe_excess(step, limits));
    if (step.overtime == Overtime::kStarved) throw Error("the machine is overloaded: {}", sign);
    if (step.overtime == Overtime::kHeld) raise_doubt(sign);
  }
  // Also after a success: a full disk can swallow the report that would have failed the answer.
  raise_doubt(lack_of_temporary_room(std::uint64_t{1} << 20U));
}

void MachineWatch::raise_doubt(std::string sign) {
  if (doubt_.empty()) doubt_ = std::move(sign);
}

std::uint64_t MachineWatch::out_of_memory_kills() const {
  std::ifstream counters(kernel_counters_);
  std::string name;
  for (std::uint64_t count = 0; counters >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

void rule_out_the_machine(const ProcessResult& step, const Limits& limits) {
  constexpr const char* kSubject = "a tool";
  require_room_to_build();
  if (const int signal = signal_from_outside(step)) throw Error("{}", killed(kSubject, signal));
  if (step.exceeded == Limit::kTime && step.overtime != Overtime::kRunning) {
    throw Error("{} was stopped at {}", kSubject, describe_excess(step, limits));
  }
  if (const std::string line = line_about_the_machine(step.out + step.err); !line.empty()) {
    throw Error("{} said: {}", kSubject, line);
  }
}

void require_room_to_build() {
  const std::string lack = lack_of_temporary_room(std::uint64_t{16} << 20U);
  if (!lack.empty()) throw Error("{}", lack);
}

}  // namespace pitfalls
