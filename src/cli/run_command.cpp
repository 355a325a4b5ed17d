#include <unistd.h>

#include <algorithm>

#include "base/error.h"
#include "catalog/data_root.h"
#include "cli/commands.h"
#include "cli/finding_report.h"
#include "cli/json.h"
#include "cli/terminal.h"

namespace pitfalls {
namespace {

// A checker may report once for each thread.
std::string abridged(std::string_view checker_log) {
  constexpr size_t kMostLines = 100;
  std::vector<std::string> lines = split_lines(checker_log);
  if (lines.size() > kMostLines) {
    const size_t hidden = lines.size() - kMostLines;
    lines.resize(kMostLines);
    lines.push_back(fmt::format("... and {}; --json has them", counted(hidden, "more line")));
  }
  return lines.empty() ? "" : join(lines, "\n") + '\n';
}

std::string option_that_raises(Limit limit, bool in_build) {
  if (limit == Limit::kOutput) return in_build ? "" : "; --max-output raises the limit";
  const char* for_build = limit == Limit::kTime ? "--build-timeout" : "--build-memory";
  const char* for_program = limit == Limit::kTime ? "--timeout" : "--max-memory";
  return fmt::format("; {} raises the limit", in_build ? for_build : for_program);
}

std::string verdict_line(const RunResult& result, const RunRequest& request) {
  const Execution& run = result.execution;
  const bool ok = run.verdict == Verdict::kOk;
  const std::string verdict =
      Terminal::of(stderr).paint(ok ? Colour::kGreen : Colour::kRed, name_of(run.verdict));
  const bool place_matters = run.started || run.verdict == Verdict::kUnsupported;
  std::string place = place_matters ? " on the " + result.device : "";
  if (run.started && result.backend == Backend::kGpu && !request.sanitizer_tool.empty()) {
    place += " under " + request.sanitizer_tool;
  }
  std::string reason = ok ? "" : ": " + run.reason;
  if (run.exceeded && run.verdict != Verdict::kFault) {
    reason += option_that_raises(*run.exceeded, !run.started);
  }
  return fmt::format("pitfalls: {}{}{}\n", verdict, place, printable(reason));
}

// The tools' own words are on the screen already, so a finding with no lesson adds nothing.
std::string lessons_for(std::vector<Finding> findings, const std::string& command) {
  const auto has_no_lesson = [](const Finding& finding) { return !finding.pitfall; };
  findings.erase(std::remove_if(findings.begin(), findings.end(), has_no_lesson), findings.end());
  if (findings.empty()) return "";
  return '\n' + report_findings(findings, Catalog(data_root()), Terminal::of(stderr), command) +
         '\n';
}

}  // namespace

int run_command(RunRequest request, bool json, const std::string& command) {
  validate(request.inputs);  // A mistyped name matters more than a missing nvcc.
  const Toolchain toolchain =
      find_toolchain(request.backend == Backend::kCpu ? GpuSearch::kSkip : GpuSearch::kLook);
  request.io.input.clear();
  bool line_is_open = false;
  if (!json) {
    request.io.terminal_output = isatty(STDOUT_FILENO) != 0;
    // No spinner: the program's own output follows. An error's longer line overwrites this one.
    const bool shows_progress = Terminal::of(stderr).interactive;
    if (shows_progress) print_to(stderr, "  building with nvcc\r");
    request.on_built = [shows_progress](const std::string& log) {
      print_to(stderr, (shows_progress ? "\033[K" : "") + printable(log));
    };
    request.io.on_output = [&](Stream stream, std::string_view text) {
      print_to(stream == Stream::kOut ? stdout : stderr, text);
      line_is_open = text.back() != '\n';
    };
  }
  const RunResult result = build_and_run(toolchain, request);
  if (json) {
    print_to(stdout, run_json(result));
  } else {
    print_to(stderr, (line_is_open ? "\n" : "") +
                         printable(abridged(result.execution.checker_log)) +
                         lessons_for(result.findings, command) + verdict_line(result, request));
  }
  return result.execution.verdict == Verdict::kOk ? 0 : 1;
}

}  // namespace pitfalls
