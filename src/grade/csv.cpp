#include "grade/csv.h"

#include <re2/re2.h>

#include "grade/report_text.h"
#include "grade/table.h"

namespace pitfalls {
namespace {

// Whether a spreadsheet would run it, or turn it into a date, a truth value or another number.
bool would_be_changed(const std::string& text) {
  static const RE2 short_number(R"([1-9]\d{0,10})");
  static const RE2 not_text(
      R"((?i)[\pZ\p{Cf}]*(?:[-=+@\x{FF1D}\x{FF0B}\x{FF0D}\x{FF20}#].*|[\p{Sc}(.]*\d.*|true|false|)"
      R"((?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))"
      R"((?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?[-/ .]*\d[-/ ,\d]*))");
  return RE2::FullMatch(text, not_text) && !RE2::FullMatch(text, short_number);
}

std::string text_cell(const std::string& bytes) {
  // Where lists are separated by semicolons, a spreadsheet starts a new cell after each.
  static const RE2 formula_after_semicolon(R"(;([ "]*[-=+@]))");
  std::string text = one_line(bytes);
  RE2::GlobalReplace(&text, formula_after_semicolon, R"(;'\1)");
  if (would_be_changed(text)) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  return in_csv_quotes(text);
}

std::string csv_line(const std::vector<std::string>& cells) { return join(cells, ",") + "\r\n"; }

}  // namespace

std::string csv_header(const std::vector<Column>& columns) {
  std::vector<std::string> cells = {"student", "id",     "late",    "score", "max_score",
                                    "passed",  "failed", "not_run", "notes", "feedback"};
  for (const Column& column : columns) {
    cells.insert(cells.end(), {text_cell(column.name), text_cell(column.name + " status")});
  }
  return std::string(kByteOrderMark) + csv_line(cells);
}

std::string csv_row(const std::vector<Column>& columns, const Row& row) {
  const Student& student = row.student;
  std::vector<std::string> notes = student.notes;
  std::vector<std::string> by_exercise;
  for (size_t i = 0; i < columns.size(); ++i) {
    const Mark& mark = row.marks.at(i);
    const bool was_run = mark.status != Status::kNotRun;
    if (!was_run) notes.push_back(columns[i].name + ": " + mark.reason);
    by_exercise.push_back(was_run ? points_text(columns[i].score(mark)) : "");
    by_exercise.emplace_back(name_of(mark.status));
  }
  std::vector<std::string> cells = {
      text_cell(student.name), text_cell(student.id), student.is_late ? "late" : "",
      points_text(score_of(columns, row)), points_text(points_of(columns))};
  for (const Status status : {Status::kPassed, Status::kFailed, Status::kNotRun}) {
    cells.push_back(std::to_string(row.count(status)));
  }
  cells.push_back(text_cell(join(notes, "; ")));
  cells.push_back(text_cell("feedback/" + student.slug + ".txt"));
  cells.insert(cells.end(), by_exercise.begin(), by_exercise.end());
  return csv_line(cells);
}

std::string csv_of(const std::vector<Receipt>& receipts) {
  std::string csv = std::string(kByteOrderMark) + csv_line({"file", "student", "fate"});
  for (const Receipt& receipt : receipts) {
    csv += csv_line({text_cell(receipt.path), text_cell(receipt.student), text_cell(receipt.fate)});
  }
  return csv;
}

}  // namespace pitfalls
