#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace pitfalls {

// One thing that a checker, the CPU model or compute-sanitizer, says about a running program.
struct Report {
  enum class Severity : std::uint8_t { kError, kWarning, kNote, kUnsupported, kProgress };

  Severity severity = Severity::kError;
  std::string kind;   // The model's name for the mistake, such as "race", or empty.
  std::string place;  // Such as "main.cu:9", or empty.
  std::string message;

  // Such as "main.cu:9: race: two threads write here".
  [[nodiscard]] std::string summary() const;
};

// One line of the model's JSON records. Nothing if it is none, as when a kill has cut it short.
std::optional<Report> parse_model_record(const std::string& line);

// One line of compute-sanitizer's log. Nothing unless a report begins there.
std::optional<Report> parse_sanitizer_report(const std::string& line);

}  // namespace pitfalls
