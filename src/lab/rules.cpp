#include "lab/rules.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <sstream>

namespace pitfalls {
namespace {

// With these, code could show nvcc and the model different things, or switch their checks off.
std::string word_that_evades_checks(const std::string& text) {
  static const RE2 word(
      R"((\w*(?:CUDA_MODEL|cuda_model|__cudaModel|PITFALLS_CPU_MODEL|no_sanitize|__SANITIZE_|)"
      R"(no_address_safety|__asan_|__wrap_|__real_mem|nv_diag|diag_suppress|hd_warning_disable|)"
      R"(nv_exec_check_disable|system_header)\w*))",
      RE2::Latin1);
  // The model trusts some of what Thrust's and CUB's own files do.
  static const RE2 names_another_file(R"((?m)^[ \t]*(?:#|%:)[ \t]*(?:line\b|\d))", RE2::Latin1);
  const std::string code = replace_all(text, "\\\n", "");
  std::string found = RE2::PartialMatch(code, names_another_file) ? "#line" : "";
  RE2::PartialMatch(code, word, &found);
  return found;
}

}  // namespace

std::string broken_rule(const Exercise& exercise, const Answer& answer) {
  for (const auto& [name, bytes] : answer) {
    if (bytes.size() > kMostAnswerBytes) {
      return fmt::format("{} is longer than the limit of {} KiB", name, kMostAnswerBytes >> 10U);
    }
    if (bytes.find('\0') != std::string::npos) {
      return fmt::format("{} holds zero bytes, as UTF-16 does; save it as UTF-8", name);
    }
    if (const std::string word = word_that_evades_checks(plain_text(bytes)); !word.empty()) {
      return fmt::format("{} mentions {}, which would get around the checks", name, word);
    }
  }
  for (const std::string& flag : chosen_flags(answer)) {
    if (has(exercise.flag_choices, flag)) continue;
    return fmt::format("the flag '{}' is not allowed here; choose from: {}", flag,
                       join(exercise.flag_choices, " "));
  }
  return "";
}

std::vector<std::string> chosen_flags(const Answer& answer) {
  std::vector<std::string> flags;
  for (const auto& [name, bytes] : answer) {
    if (fs::path(name).extension() != ".flags") continue;
    for (const std::string& line : split_lines(plain_text(bytes))) {
      std::istringstream words(line.substr(0, line.find('#')));
      for (std::string word; words >> word;) {
        // nvcc takes `-arch sm_80` and `-arch=sm_80` alike, and choices are in the second form.
        const bool is_value = word.front() != '-' && !flags.empty() && !contains(flags.back(), "=");
        (is_value ? flags.back() : flags.emplace_back()) += is_value ? '=' + word : word;
      }
    }
  }
  return flags;
}

}  // namespace pitfalls
