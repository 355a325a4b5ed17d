#include "cpu_model/runtime/report.h"

#include <execinfo.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>

#include "cpu_model/runtime/grading.h"
#include "cpu_model/runtime/scheduler.h"

// pitfalls-cpu-build defines these in each program. The list ends with a null pointer.
extern "C" const char* cuda_model_addr2line;
extern "C" const char* cuda_model_library_folders[];

namespace cuda_model {
namespace {

constexpr int kMostReportsOfASeverity = 20;

struct SourceLine {
  std::string text;
  bool is_users = false;
};

bool is_library_file(const std::string& file) {
  for (const char** folder = cuda_model_library_folders; *folder != nullptr; ++folder) {
    if (file.rfind(*folder, 0) == 0) return true;
  }
  for (const char* part :
       {"/usr/include/", "/include/c++/", "/sysroot/", "/cuda_model/", "/cuda_runtime.h:", "??"}) {
    if (file.find(part) != std::string::npos) return true;
  }
  return false;
}

std::string shell_quoted(const std::string& word) {
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

const SourceLine& look_up(Pc pc) {
  static auto& known = *new std::map<Pc, SourceLine>;
  const auto [entry, is_unknown] = known.try_emplace(pc);
  SourceLine& line = entry->second;
  if (!is_unknown) return line;

  // A return address lies just after its call.
  char command[4096];
  std::snprintf(command, sizeof command, "%s -i -e /proc/%d/exe %lx",
                shell_quoted(cuda_model_addr2line).c_str(), getpid(), pc - 1);
  std::FILE* frames = popen(command, "r");  // NOLINT(bugprone-command-processor): no user's text
  if (frames == nullptr) return line;
  for (char buffer[4096]; std::fgets(buffer, sizeof buffer, frames) != nullptr;) {
    std::string frame = buffer;
    frame.resize(std::min(frame.find(" (discriminator"), frame.find('\n')));
    if (frame.rfind("./", 0) == 0) frame.erase(0, 2);
    if (frame.rfind("./", 0) == 0) frame.erase(0, 2);
    if (!line.is_users && frame[0] != '?') line = {frame, !is_library_file(frame)};
  }
  pclose(frames);
  return line;
}

// Where a library function was not inlined, the user's line is further up the stack.
std::string current_line(Pc pc) {
  if (pc == 0) return "";
  void* frames[32];
  const int count = look_up(pc).is_users ? 0 : backtrace(frames, 32);
  bool above = false;
  for (int i = 0; i < count; ++i) {
    const auto caller = reinterpret_cast<Pc>(frames[i]);
    if (above && look_up(caller).is_users) return look_up(caller).text;
    above = above || caller == pc;
  }
  return look_up(pc).text;
}

void emit(const std::string& text) {
  const char* path = std::getenv("PITFALLS_CPU_MODEL_LOG");
  std::FILE* log = path != nullptr ? std::fopen(path, "a") : nullptr;
  std::fflush(stdout);
  std::fputs(text.c_str(), log != nullptr ? log : stderr);
  if (log != nullptr) std::fclose(log);
}

}  // namespace

bool is_new(const Finding& finding) {
  static auto& seen = *new std::set<std::tuple<Severity, const char*, Pc, Pc>>;
  return seen.emplace(finding.severity, finding.kind, finding.pc, finding.other_pc).second;
}

void report(const Finding& finding, const std::string& message,
            const std::vector<std::string>& details) {
  static auto& printed = *new std::set<std::string>;
  static int counts[2] = {};
  int& count = counts[static_cast<int>(finding.severity)];
  if (count > kMostReportsOfASeverity) return;

  const std::string line = current_line(finding.pc);
  const std::string head = std::string("CPU model: ") +
                           (finding.severity == Severity::kError ? "error: " : "warning: ") +
                           (line.empty() ? "" : line + ": ") + finding.kind + ": ";
  // One line of source is often several accesses.
  if (!printed.insert(head + (finding.other_pc != 0 ? source_line(finding.other_pc) : "")).second)
    return;

  std::string text = head + message + "\n";
  if (current != nullptr) text += "    by " + describe_thread(current->serial) + "\n";
  for (const std::string& detail : details) text += "    " + detail + "\n";
  if (count++ == kMostReportsOfASeverity)
    text += "    further reports of this severity are left out\n";
  emit(text);
  if (finding.severity == Severity::kError && halts_on_error()) std::_Exit(1);
}

void end_as_unsupported(const std::string& feature) {
  emit("CPU model: unsupported: " + feature + "\n");
  std::_Exit(3);
}

std::string source_line(Pc pc) {
  return pc == 0 || look_up(pc).text.empty() ? "an unknown line" : look_up(pc).text;
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace cuda_model
