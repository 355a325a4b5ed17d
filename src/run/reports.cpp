#include "run/reports.h"

#include <re2/re2.h>

#include <optional>

#include "base/text.h"

namespace pitfalls {
namespace {

std::optional<Report> parse_model_report(const std::string& line) {
  static const RE2 first_line("CPU model: (error|warning|unsupported): (.*)", RE2::Latin1);
  static const RE2 place(R"(^(.+?):(\d{1,9}): [\w-]+: )", RE2::Latin1);
  static const RE2 starts_with_kind(R"(^[\w-]+: )", RE2::Latin1);
  Report report;
  std::string kind;
  if (!RE2::FullMatch(line, first_line, &kind, &report.message)) return std::nullopt;
  if (kind == "warning") report.kind = Report::Kind::kWarning;
  if (kind == "unsupported") report.kind = Report::Kind::kUnsupported;
  if (!RE2::PartialMatch(report.message, starts_with_kind)) {
    RE2::PartialMatch(report.message, place, &report.file, &report.line);
  }
  return report;
}

// Whatever is not known to be harmless counts as an error: a new wording must not become a pass.
std::optional<Report> parse_sanitizer_report(const std::string& line) {
  static const RE2 first_line(R"(========= (\S.*))", RE2::Latin1);
  static const RE2 no_report(
      R"(^(?:COMPUTE-SANITIZER|\w+ SUMMARY|Target application returned|)"
      R"(Error: process didn't terminate)|clearing it before target process launch)",
      RE2::Latin1);
  static const RE2 cannot_check(
      R"(^Internal Sanitizer|^Error: (?:Failed|Could|Unable|No attachable|.*not supported)|)"
      R"(^Unable to|not supported by the selected tool|before first instrumented API call)",
      RE2::Latin1);
  // A leak is a warning here as it is on the CPU model, so that the verdicts agree.
  static const RE2 warning("^(?:Warning|Leaked)");
  Report report;
  if (!RE2::FullMatch(line, first_line, &report.message) ||
      RE2::PartialMatch(report.message, no_report)) {
    return std::nullopt;
  }
  if (RE2::PartialMatch(report.message, warning)) report.kind = Report::Kind::kWarning;
  if (RE2::PartialMatch(report.message, cannot_check)) report.kind = Report::Kind::kUnsupported;
  return report;
}

}  // namespace

std::vector<Report> parse_reports(std::string_view log) {
  static const RE2 sanitizer_place(R"(========= .*? in (.+?):(\d{1,9})(?: \[.*\])?\s*)",
                                   RE2::Latin1);
  std::vector<Report> reports;
  for (const std::string& line : split_lines(log)) {
    std::optional<Report> report = parse_model_report(line);
    if (!report) report = parse_sanitizer_report(line);
    if (report) {
      report->printed = line;
      reports.push_back(std::move(*report));
    }
    // The sanitizer names the source line in the report's first line or in one of its details.
    if (!reports.empty() && reports.back().file.empty()) {
      RE2::FullMatch(line, sanitizer_place, &reports.back().file, &reports.back().line);
    }
  }
  return reports;
}

}  // namespace pitfalls
