#include "run/reports.h"

#include <re2/re2.h>

#include <map>
#include <nlohmann/json.hpp>

namespace pitfalls {

std::string Report::summary() const {
  return (place.empty() ? "" : place + ": ") + (kind.empty() ? "" : kind + ": ") + message;
}

std::optional<Report> parse_model_record(const std::string& line) {
  static const std::map<std::string, Report::Severity> severities = {
      {"warning", Report::Severity::kWarning},
      {"note", Report::Severity::kNote},
      {"unsupported", Report::Severity::kUnsupported},
      {"progress", Report::Severity::kProgress}};
  try {
    const nlohmann::json record = nlohmann::json::parse(line);
    Report report;
    // A severity that is new to us must not become a pass.
    const auto known = severities.find(record.at("severity"));
    if (known != severities.end()) report.severity = known->second;
    report.kind = record.value("kind", "");
    report.message = record.value("message", "");
    if (const std::string file = record.value("file", ""); !file.empty()) {
      report.place = file + ':' + std::to_string(record.value("line", 0U));
    }
    return report;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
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
  if (RE2::PartialMatch(report.message, warning)) report.severity = Report::Severity::kWarning;
  if (RE2::PartialMatch(report.message, cannot_check)) {
    report.severity = Report::Severity::kUnsupported;
  }
  return report;
}

}  // namespace pitfalls
