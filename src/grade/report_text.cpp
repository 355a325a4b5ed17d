#include "grade/report_text.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace pitfalls {
namespace {

std::string case_line(const Column& column, const CaseCredit& one) {
  std::vector<std::string> remarks;
  if (!one.result.reason.empty()) remarks.push_back(one.result.reason);
  if (one.starter_passes) remarks.emplace_back("the starter passes this case");
  return one_line(fmt::format("{}: {}, {} points{}", one.result.name, name_of(one.result.status),
                              points_text(column.points_for(one.share)),
                              remarks.empty() ? "" : " (" + join(remarks, "; ") + ")"));
}

std::string cases_text(const Column& column, const Mark& mark) {
  if (mark.cases.empty()) return "";
  std::string text = "\nCases:\n";
  bool starter_matters = false;
  for (const CaseCredit& one : mark.cases) {
    text += "  " + case_line(column, one) + '\n';
    starter_matters = starter_matters || one.starter_passes;
  }
  if (!starter_matters) return text;
  return text +
         "The cases that the starter fails share the points. Breaking a case that the starter "
         "passes\ncosts one share. The total is never below 0.\n";
}

}  // namespace

std::string valid_utf8(const std::string& bytes) {
  using nlohmann::json;
  return json::parse(json(bytes).dump(-1, ' ', false, json::error_handler_t::replace));
}

std::string one_line(const std::string& bytes) {
  return replace_all(replace_all(printable(valid_utf8(bytes)), "\n", " "), "\t", " ");
}

std::string first_few(std::vector<std::string> items) {
  constexpr size_t kFew = 8;
  if (items.size() <= kFew) return join(items, ", ");
  const size_t others = items.size() - kFew;
  items.resize(kFew);
  return fmt::format("{} and {} more", join(items, ", "), others);
}

std::string points_text(double points) { return fmt::format("{:.10g}", points); }

std::string name_and_id(const Student& student) {
  const bool adds_id = !student.id.empty() && student.id != student.name;
  return one_line(adds_id ? fmt::format("{} ({})", student.name, student.id) : student.name);
}

std::string verdict_of(const Mark& mark) {
  return name_of(mark.status) + (mark.reason.empty() ? "" : ": " + one_line(mark.reason));
}

std::string details_of(const Column& column, const Mark& mark) {
  std::string text = cases_text(column, mark);
  text += mark.feedback.log.empty() ? "" : "\n";
  for (const std::string& line : split_lines(mark.feedback.log)) text += "    " + line + '\n';
  for (const std::string& why : mark.feedback.explanations) text += "\nWhy: " + why + '\n';
  return printable(valid_utf8(text));
}

double score_of(const std::vector<Column>& columns, const Row& row) {
  double score = 0;
  for (size_t i = 0; i < columns.size(); ++i) score += columns[i].score(row.marks.at(i));
  return score;
}

double points_of(const std::vector<Column>& columns) {
  double points = 0;
  for (const Column& column : columns) points += column.points;
  return points;
}

std::string caveat_on(const Row& row) {
  if (!row.grader_failed()) return "";
  return "This score is incomplete: the grader failed to judge an answer, which is not your fault. "
         "The answer has to be graded again.\n";
}

std::string feedback_text(const std::vector<Column>& columns, const Row& row) {
  const Student& student = row.student;
  std::string text =
      fmt::format("{}\nScore: {} of {}\n{}", name_and_id(student),
                  points_text(score_of(columns, row)), points_text(points_of(columns)),
                  student.is_late ? "Handed in late. The score does not reflect that.\n" : "");
  text += caveat_on(row);
  for (const std::string& note : student.notes) text += "Note: " + one_line(note) + '\n';
  for (size_t i = 0; i < columns.size(); ++i) {
    const Mark& mark = row.marks.at(i);
    text +=
        fmt::format("\n== {} ({}): {} of {}\n{}\n{}", one_line(columns[i].title), columns[i].name,
                    points_text(columns[i].score(mark)), points_text(columns[i].points),
                    verdict_of(mark), details_of(columns[i], mark));
  }
  if (!student.sources.empty()) text += "\n== Your files\n";
  for (const auto& [file, source] : student.sources) {
    text += fmt::format("{}: read from '{}'\n", file, one_line(source));
  }
  return text;
}

}  // namespace pitfalls
