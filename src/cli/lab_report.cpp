#include "cli/lab_report.h"

#include <fmt/format.h>

#include "lab/feedback.h"

namespace pitfalls {

std::string status_cell(std::optional<Status> status, const Terminal& terminal) {
  constexpr size_t kWidth = 9;
  if (!status) return pad(terminal.paint(Colour::kDim, "new"), kWidth);
  const Colour colour = status == Status::kPassed   ? Colour::kGreen
                        : status == Status::kFailed ? Colour::kRed
                                                    : Colour::kYellow;
  return pad(terminal.paint(colour, name_of(*status)), kWidth);
}

std::string verdict_row(const std::string& name, const Judgement& judgement,
                        const Terminal& terminal) {
  const std::string reason = judgement.reason.empty() ? "" : ": " + printable(judgement.reason);
  return terminal.wrap(terminal.paint(Colour::kBold, name) + reason,
                       status_cell(judgement.status, terminal));
}

std::string failure_details(const Judgement& judgement, const Catalog& catalog,
                            const Terminal& terminal) {
  const Feedback feedback = feedback_on(judgement, catalog);
  std::string text = feedback.log.empty() ? "" : "\n";
  for (const std::string& line : split_lines(feedback.log)) text += "  " + line + '\n';
  for (const std::string& explanation : feedback.explanations) {
    text += '\n' + terminal.wrap(explanation, "  " + terminal.paint(Colour::kBold, "Why    "));
  }
  return text;
}

std::string lesson_of(const Exercise& exercise, const Terminal& terminal,
                      const std::string& command) {
  std::string text = '\n' + terminal.wrap(printable(exercise.lesson),
                                          "  " + terminal.paint(Colour::kBold, "Lesson "));
  std::vector<std::string> shown;
  for (const Fault& fault : exercise.faults) {
    if (has(shown, fault.pitfall)) continue;
    text += fmt::format("  {}{} show {}\n",
                        terminal.paint(Colour::kBold, pad(shown.empty() ? "More" : "", 7)), command,
                        printable(fault.pitfall));
    shown.push_back(fault.pitfall);
  }
  return text;
}

std::string path_from_here(const fs::path& path) {
  return printable(path.lexically_proximate(fs::current_path()).lexically_normal().string());
}

}  // namespace pitfalls
