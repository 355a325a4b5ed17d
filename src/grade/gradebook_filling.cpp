#include "grade/gradebook_filling.h"

#include <set>

#include "base/error.h"
#include "grade/gradebook_matching.h"
#include "grade/report_text.h"

namespace pitfalls {
namespace {

// Two decimals are all that Canvas shows. Moodle skips a mark above the maximum.
std::string scaled_mark(double share, const GradebookFile& file) {
  const double mark = std::min(std::round(share * file.maximum * 100) / 100, file.maximum);
  return replace_all(points_text(mark), ".", file.has_decimal_comma ? "," : ".");
}

bool is_same_mark(std::string cell, const std::string& mark) {
  if (cell.find_first_of(".,") != std::string::npos) {
    cell.erase(cell.find_last_not_of('0') + 1);
    if (cell.back() == '.' || cell.back() == ',') cell.pop_back();
  }
  return replace_all(cell, ",", ".") == replace_all(mark, ",", ".");
}

// One stray file brings a whole lab into the total, and so lowers everybody's mark.
std::vector<std::string> rarely_handed_in(const std::vector<Column>& columns,
                                          const std::vector<Total>& totals) {
  std::vector<std::string> names;
  for (const Column& column : columns) {
    const auto without = std::count_if(totals.begin(), totals.end(), [&](const Total& total) {
      return has(total.student.left_out, column.name);
    });
    if (2 * static_cast<size_t>(without) > totals.size()) names.push_back(column.name);
  }
  return names;
}

}  // namespace

Total total_of(const std::vector<Column>& columns, const Row& row) {
  Total total{row.student, score_of(columns, row), ""};
  for (size_t i = 0; i < columns.size(); ++i) {
    if (row.marks.at(i).status == Status::kNotRun && !has(row.student.left_out, columns[i].name)) {
      total.why_held = fmt::format("{} was not judged ({})", columns[i].name, row.marks[i].reason);
      return total;
    }
  }
  if (row.count(Status::kNotRun) == columns.size()) total.why_held = "no answer was handed in";
  return total;
}

void require_a_match(const GradebookFile& file, const std::vector<Student>& students) {
  const std::vector<GradebookMatch> matches = match_students(file, students);
  if (matches.empty() ||
      std::any_of(matches.begin(), matches.end(),
                  [](const GradebookMatch& match) { return !match.rows.empty(); })) {
    return;
  }
  throw Error("no student matches a row of the gradebook ({}: {}); is it that of this assignment?",
              name_and_id(students.front()), matches.front().problem);
}

FilledGradebook fill_in(const GradebookFile& file, const std::vector<Column>& columns,
                        const std::vector<Total>& totals) {
  const double points = points_of(columns);
  if (points <= 0) throw Error("the exercises are worth no points, so no mark can be scaled");
  std::vector<Student> students;
  students.reserve(totals.size());
  for (const Total& total : totals) students.push_back(total.student);
  const std::vector<GradebookMatch> matches = match_students(file, students);

  FilledGradebook result{"", 0, file.warnings};
  const auto remark = [&](const std::string& who, const std::string& what) {
    result.remarks.push_back(who + ": " + what);
  };
  Table table = file.table;
  std::set<const Enrolled*> matched;
  for (size_t i = 0; i < totals.size(); ++i) {
    if (matches[i].rows.empty())
      remark(name_and_id(students[i]), "not matched: " + matches[i].problem);
    const std::string mark = scaled_mark(totals[i].score / points, file);
    for (const Enrolled* row : matches[i].rows) {
      matched.insert(row);
      const std::string before = table.at(row->row, file.column);
      const std::string why_held = lower_case(before) == "ex" ? "excused" : totals[i].why_held;
      if (!why_held.empty()) {
        remark(name_and_id(*row), "left as it was: " + why_held);
        continue;
      }
      if (!before.empty() && before != "-" && !is_same_mark(before, mark)) {
        remark(name_and_id(*row), fmt::format("{} replaces {}", mark, before));
      }
      std::vector<Table::Cell>& cells = table.rows[row->row];
      cells.resize(std::max(cells.size(), file.column + 1));
      cells[file.column].text = mark;
      ++result.filled;
    }
  }
  for (const Enrolled& row : file.students) {
    if (matched.count(&row) == 0) remark(name_and_id(row), "left as it was: no hand-in matched");
  }
  if (const std::vector<std::string> rare = rarely_handed_in(columns, totals); !rare.empty()) {
    result.remarks.push_back(fmt::format(
        "Most students did not hand in {}, which count towards these marks. Choose with --only.",
        first_few(rare)));
  }
  result.csv = csv_of(table);
  return result;
}

}  // namespace pitfalls
