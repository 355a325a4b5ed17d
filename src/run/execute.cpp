#include "run/execute.h"

#include <algorithm>
#include <cstring>
#include <fstream>

#include "base/error.h"
#include "run/reports.h"

namespace pitfalls {
namespace {

std::optional<Report> first_report(std::string_view log, Report::Kind kind) {
  for (Report& report : parse_reports(log)) {
    if (report.kind == kind) return std::move(report);
  }
  return std::nullopt;
}

// A checker that wrote nothing may not have made its log. Of a huge one we keep the start and
// the first later error, so that a flood of warnings cannot hide a fault.
std::string take_log(const fs::path& file) {
  constexpr size_t kMostBytes = 1U << 20U;
  std::ifstream stream(file, std::ios::binary);
  std::string log;
  for (std::string line; std::getline(stream, line);) {
    const bool has_room = log.size() < kMostBytes;
    const bool decides = !has_room && first_report(line, Report::Kind::kError);
    if (has_room || decides || contains(line, " SUMMARY: ")) log += line + '\n';
    if (decides) break;
  }
  fs::remove(file);
  return log;
}

Execution judge(ProcessResult process, std::string checker_log, const Limits& limits) {
  Execution run;
  run.started = true;
  run.exceeded = process.exceeded;
  if (const auto error = first_report(checker_log, Report::Kind::kError)) {
    run.verdict = Verdict::kFault;
    run.reason = error->message;
  } else if (const auto refusal = first_report(checker_log, Report::Kind::kUnsupported)) {
    run.verdict = Verdict::kUnsupported;
    run.reason = refusal->message;
  } else if (process.exceeded) {
    run.verdict = process.exceeded == Limit::kTime ? Verdict::kTimeout : Verdict::kFailed;
    run.reason = "it was stopped at " + describe_excess(process, limits);
  } else if (process.signal != 0) {
    run.verdict = Verdict::kFailed;
    run.reason =
        fmt::format("it died of signal {} ({})", process.signal, strsignal(process.signal));
  } else if (!process.succeeded()) {
    run.verdict = Verdict::kFailed;
    run.reason = fmt::format("it exited with code {}", *process.exit_code);
  }
  run.process = std::move(process);
  run.checker_log = std::move(checker_log);
  return run;
}

}  // namespace

const char* name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::kOk:
      return "ok";
    case Verdict::kBuildFailed:
      return "build-failed";
    case Verdict::kFault:
      return "fault";
    case Verdict::kUnsupported:
      return "unsupported";
    case Verdict::kTimeout:
      return "timeout";
    case Verdict::kFailed:
      break;
  }
  return "failed";
}

Execution failed_build(const ProcessResult& build, const Limits& limits) {
  Execution run;
  run.verdict = build.exceeded == Limit::kTime ? Verdict::kTimeout : Verdict::kBuildFailed;
  run.exceeded = build.exceeded;
  run.reason = build.exceeded ? "the build was stopped at " + describe_excess(build, limits)
                              : "nvcc could not build the program";
  return run;
}

Execution refused_by_model(const ProcessResult& build, const Limits& limits) {
  Execution run = failed_build(build, limits);
  if (build.exceeded) return run;
  run.verdict = Verdict::kUnsupported;
  if (const auto refusal = first_report(build.out, Report::Kind::kUnsupported)) {
    run.reason = refusal->message;
    return run;
  }
  const std::vector<std::string> lines = split_lines(build.out);
  auto cause = std::find_if(lines.begin(), lines.end(),
                            [](const std::string& line) { return contains(line, "error"); });
  if (cause == lines.end()) cause = lines.begin();
  run.reason = fmt::format("pitfalls-cpu-build failed with code {}{}", *build.exit_code,
                           cause == lines.end() ? "" : ": " + *cause);
  return run;
}

Execution execute_on_gpu(const Command& program) {
  return judge(run_process(program), "", program.limits);
}

Execution execute_with_log(const Command& program, const fs::path& log) {
  ProcessResult process = run_process(program);
  return judge(std::move(process), take_log(log), program.limits);
}

Execution execute_under_sanitizer(const Toolchain& toolchain, const std::string& tool,
                                  Command program, const fs::path& scratch) {
  const fs::path log = scratch / "sanitizer.log";
  // No --error-exitcode: the exit code stays the program's own. A % in the log's name is a macro.
  std::vector<std::string> prefix = {toolchain.sanitizer.value().string(), "--tool=" + tool,
                                     "--log-file=" + replace_all(log.string(), "%", "%%")};
  if (tool == "memcheck") prefix.emplace_back("--leak-check=full");
  program.arguments.insert(program.arguments.begin(), prefix.begin(), prefix.end());
  Execution run = execute_with_log(program, log);
  if (run.exceeded || run.verdict == Verdict::kFault) return run;

  const bool crashed = contains(run.checker_log, "process didn't terminate successfully");
  if (run.verdict == Verdict::kUnsupported) {
    run.reason = "compute-sanitizer could not check it: " + run.reason;
  } else if (crashed) {
    run.verdict = Verdict::kFailed;
    run.reason = "it crashed on the host";
  } else if (!contains(run.checker_log, " SUMMARY: ")) {
    run.verdict = Verdict::kUnsupported;
    run.reason = "compute-sanitizer could not check it: its log has no summary";
  }
  // In these cases the code is the sanitizer's, not the program's.
  if (crashed || run.verdict == Verdict::kUnsupported) run.process.exit_code.reset();
  return run;
}

Execution execute_on_model(const Command& build, Command program, const fs::path& scratch) {
  const ProcessResult built = run_process(build);
  if (!built.succeeded()) return refused_by_model(built, build.limits);
  const fs::path log = scratch / "cpu-model.log";
  program.environment["PITFALLS_CPU_MODEL_LOG"] = log.string();
  return execute_with_log(program, log);
}

}  // namespace pitfalls
