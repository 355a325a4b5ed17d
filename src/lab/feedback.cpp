#include "lab/feedback.h"

#include <fmt/format.h>

#include <set>

namespace pitfalls {
namespace {

constexpr size_t kMostLogLines = 20;
constexpr size_t kMostLineBytes = 400;
constexpr size_t kMostExplanations = 3;
constexpr size_t kMostOtherCauses = 2;

std::string start_of(const std::string& log) {
  std::vector<std::string> shown;
  size_t hidden = 0;
  for (const std::string& line : split_lines(printable(log))) {
    // nvcc ends by saying how to silence its warnings, which is no fix.
    if (trim(line).empty() || contains(line, "-diag-suppress")) continue;
    if (shown.size() == kMostLogLines) {
      ++hidden;
    } else {
      shown.push_back(line.size() > kMostLineBytes ? line.substr(0, kMostLineBytes) + "..." : line);
    }
  }
  if (hidden > 0) shown.push_back("... and " + counted(hidden, "more line"));
  return join(shown, "\n");
}

std::string explanation_of(const Finding& finding, const Catalog& catalog) {
  const Pitfall& lesson = catalog.at(finding.pitfall.value());
  const bool is_sure = !finding.is_symptom && finding.also.empty();
  std::string text =
      fmt::format("{}{}. {}", is_sure ? "" : "Likeliest: ", lesson.title, lesson.cause);
  for (size_t i = 0; i < std::min(finding.also.size(), kMostOtherCauses); ++i) {
    text += fmt::format(" Or: {}.", catalog.at(finding.also[i]).title);
  }
  return text;
}

}  // namespace

Feedback feedback_on(const Judgement& judgement, const Catalog& catalog) {
  Feedback feedback{start_of(judgement.log), {}};
  std::set<std::string> explained;
  for (const Finding& finding : judgement.findings) {
    if (finding.pitfall && explained.size() < kMostExplanations &&
        explained.insert(*finding.pitfall).second) {
      feedback.explanations.push_back(explanation_of(finding, catalog));
    }
  }
  return feedback;
}

}  // namespace pitfalls
