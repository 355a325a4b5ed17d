#include "grade/gradebook_file.h"

#include <re2/re2.h>

#include <optional>

#include "base/error.h"
#include "grade/report_text.h"

namespace pitfalls {
namespace {

using Places = std::vector<size_t>;

template <typename Test>
Places places_where(size_t first, size_t end, Test passes) {
  Places places;
  for (size_t place = first; place < end; ++place) {
    if (passes(place)) places.push_back(place);
  }
  return places;
}

std::optional<size_t> column_headed(const Table& table, const std::string& heading,
                                    size_t row = 0) {
  const Places found = places_where(0, table.rows.at(row).size(), [&](size_t column) {
    return lower_case(table.at(row, column)) == lower_case(heading);
  });
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string quoted_headings(const Table& table, const Places& columns) {
  std::vector<std::string> headings;
  for (const size_t column : columns) headings.push_back('\'' + table.at(0, column) + '\'');
  return join(headings, ", ");
}

bool is_number(const std::string& cell) {
  static const RE2 number(R"(\d[\d., \x{A0}\x{202F}']*)");
  return RE2::FullMatch(cell, number);
}

// Canvas puts an assignment's id after its title.
std::string title_in(std::string heading) {
  static const RE2 id(R"( \(\d+\)$)");
  RE2::Replace(&heading, id, "");
  return heading;
}

// The one of `columns` that `name` stands for, or the only one if there is no name.
size_t chosen_column(const Table& table, const Places& columns, const std::string& name) {
  if (name.empty() && columns.size() == 1) return columns.front();
  if (name.empty()) {
    throw Error("it has several columns for marks; pick one with --column: {}",
                quoted_headings(table, columns));
  }
  for (const bool is_exact : {true, false}) {
    Places named;
    std::copy_if(columns.begin(), columns.end(), std::back_inserter(named), [&](size_t column) {
      const std::string heading = table.at(0, column);
      return is_exact ? heading == trim(name)
                      : has<std::string>({lower_case(heading), lower_case(title_in(heading))},
                                         lower_case(trim(name)));
    });
    if (named.size() == 1) return named.front();
    if (named.size() > 1) {
      throw Error("--column '{}' is ambiguous: it has {}", name, quoted_headings(table, named));
    }
  }
  throw Error("it has no column '{}' for marks; --column takes {}", name,
              quoted_headings(table, columns));
}

void set_maximum(const std::string& cell, GradebookFile& file) {
  static const RE2 unclear(R"([1-9]\d{0,2}[.,]\d{3})");
  static const RE2 number(
      R"((\d{1,9}|\d{1,3}(?:[., \x{A0}\x{202F}']\d{3}){1,2})(?:([.,])(\d{1,9}))?)");
  static const RE2 no_digit(R"(\D)");
  if (RE2::FullMatch(cell, unclear)) {
    throw Error(
        "the maximum of '{}' is '{}', where the separator may mark decimals or thousands; "
        "write it with two decimals",
        file.heading(), cell);
  }
  std::string whole;
  std::string point;
  std::string decimals;
  if (RE2::FullMatch(cell, number, &whole, &point, &decimals)) {
    RE2::GlobalReplace(&whole, no_digit, "");
    file.maximum = std::stod(whole + '.' + decimals);
  }
  if (file.maximum <= 0) {
    throw Error(
        "marks cannot be scaled to '{}', whose maximum is '{}'; give the assignment a "
        "number of points, and not a scale, and download the file again",
        file.heading(), cell);
  }
  file.has_decimal_comma = point == ",";
}

std::vector<std::string> cells_before(const Table& table, size_t row, size_t end) {
  std::vector<std::string> cells;
  cells.reserve(end);
  for (size_t column = 0; column < end; ++column) cells.push_back(table.at(row, column));
  return cells;
}

bool is_canvas_heading(const Table& table, size_t row) {
  return column_headed(table, "ID", row) &&
         (column_headed(table, "Student", row) || column_headed(table, "LastName", row));
}

void read_canvas(const std::string& column_name, GradebookFile& file) {
  const Table& table = file.table;
  const std::optional<size_t> whole_name = column_headed(table, "Student");
  const size_t name = whole_name ? *whole_name : column_headed(table, "LastName").value_or(0);
  const size_t id = column_headed(table, "ID").value_or(0);
  const std::optional<size_t> section = column_headed(table, "Section");
  if (!section) throw Error("it has no column 'Section', which Canvas needs to import it");
  if (name != 0 || table.at(0, id) != "ID" || table.at(0, *section) != "Section" ||
      !has<std::string>({"Student", "LastName"}, table.at(0, name))) {
    file.warnings.emplace_back(
        "Canvas imports it only if it starts with the columns 'Student' and "
        "'ID' and has 'Section', in that letter case.");
  }
  const Places points = places_where(1, table.rows.size(), [&](size_t row) {
    return contains(lower_case(table.at(row, name)), "points possible") &&
           table.at(row, id).empty();
  });
  if (points.empty()) throw Error("it has no row 'Points Possible', which holds each maximum");

  const Places assignments = places_where(0, table.rows[0].size(), [&](size_t column) {
    // A total has its grading period where an assignment has its id.
    static const RE2 total("(Current|Final|Override) (Score|Points|Grade)");
    const std::string heading = table.at(0, column);
    return is_number(table.at(points.front(), column)) ||
           (title_in(heading) != heading && !RE2::PartialMatch(heading, total));
  });
  if (assignments.empty()) throw Error("it has no assignment; publish one, and export it again");
  file.column = chosen_column(table, assignments, column_name);
  set_maximum(table.at(points.front(), file.column), file);

  static const RE2 whole_number(R"((\d*)(?:[.,]0+)?)");
  for (size_t row = 1; row < table.rows.size(); ++row) {
    Enrolled student;
    student.row = row;
    student.name = table.at(row, name) + (whole_name ? "" : ", " + table.at(row, name + 1));
    if (has(points, row) || (table.at(row, name) + table.at(row, id)).empty()) continue;
    if (!RE2::FullMatch(table.at(row, id), whole_number, &student.id)) {
      throw Error(
          "the ID of '{}' is '{}', which is no whole number; a spreadsheet may have changed "
          "it, so export the file again",
          student.name, table.at(row, id));
    }
    student.details = cells_before(table, row, std::min(*section, assignments.front()));
    file.students.push_back(std::move(student));
  }
  if (file.table.separator != ';') file.table.separator = ',';
}

// The 12 of "Participant 12", in any language. Empty for other text.
std::string participant_id(const std::string& cell) {
  static const RE2 participant(R"(\pL[^\d@]*(\d+))");
  std::string id;
  RE2::FullMatch(cell, participant, &id);
  return id;
}

// Where a worksheet's students are: the rows, and the column that identifies them.
struct Participants {
  Places rows;
  size_t column = 0;
};

// The first column in which most of the rows with any text name a participant.
Participants participants_in(const Table& table) {
  constexpr size_t kMostColumnsBefore = 16;
  const Places filled = places_where(0, table.rows.size(), [&](size_t row) {
    return std::count_if(table.rows[row].begin(), table.rows[row].end(),
                         [](const Table::Cell& cell) { return !trim(cell.text).empty(); }) > 2;
  });
  for (size_t column = 0; column < kMostColumnsBefore && !filled.empty(); ++column) {
    Participants found{{}, column};
    std::copy_if(filled.begin() + 1, filled.end(), std::back_inserter(found.rows),
                 [&](size_t row) { return !participant_id(table.at(row, column)).empty(); });
    if (2 * found.rows.size() >= filled.size()) return found;
  }
  return {};
}

// The headings follow the user's language, but the order does not: the grade, then its maximum,
// which is the same in each row, and then words.
Places moodle_grade_columns(const Table& table, const Participants& people) {
  return places_where(people.column + 1, table.rows[0].size(), [&](size_t column) {
    return std::all_of(people.rows.begin(), people.rows.end(), [&](size_t row) {
      const std::string grade = table.at(row, column);
      const std::string maximum = table.at(row, column + 1);
      const std::string after = table.at(row, column + 2);
      return (grade.empty() || grade == "-" || is_number(grade)) && is_number(maximum) &&
             maximum == table.at(people.rows.front(), column + 1) && !after.empty() &&
             !is_number(after);
    });
  });
}

void read_moodle(const std::string& column_name, GradebookFile& file) {
  const Table& table = file.table;
  const Participants people = participants_in(table);
  const bool is_english = column_headed(table, "Identifier").has_value();
  const std::optional<size_t> english_grade =
      is_english ? column_headed(table, "Grade") : std::nullopt;
  Places grades;
  if (!people.rows.empty())
    grades = english_grade ? Places{*english_grade} : moodle_grade_columns(table, people);
  if (grades.empty()) {
    throw Error(
        "it is neither Canvas's gradebook, with the columns 'Student', 'ID' and 'Section', nor an "
        "assignment's grading worksheet from Moodle, with rows such as 'Participant 12' and a "
        "grade before its maximum in points");
  }
  file.column = chosen_column(table, grades, column_name);
  const size_t maximum = column_headed(table, "Maximum grade").value_or(file.column + 1);
  set_maximum(table.at(people.rows.front(), maximum), file);
  // In English, Moodle would cut a mark off at a comma that a spreadsheet has taught us.
  file.has_decimal_comma = file.has_decimal_comma && !english_grade;
  if (english_grade && !column_headed(table, "Last modified (grade)")) {
    file.warnings.emplace_back("Moodle imports it only with its column 'Last modified (grade)'.");
  }

  // The name follows the identifier unless marking is anonymous. The group, if there is one, is
  // followed by the grade or by the marker.
  const std::optional<size_t> name = english_grade ? column_headed(table, "Full name")
                                     : people.column + 2 < file.column
                                         ? std::optional(people.column + 1)
                                         : std::nullopt;
  for (const size_t row : people.rows) {
    if (table.at(row, maximum) != table.at(people.rows.front(), maximum)) {
      throw Error("its rows differ in their maximum: '{}' and '{}'",
                  table.at(people.rows.front(), maximum), table.at(row, maximum));
    }
    Enrolled& student = file.students.emplace_back();
    student.row = row;
    student.participant = table.at(row, people.column);
    student.id = participant_id(student.participant);
    if (name) student.name = table.at(row, *name);
    student.details = cells_before(table, row, file.column);
    for (const size_t column : {file.column - 1, file.column - 2}) {
      if (column != name) student.groups.push_back(table.at(row, column));
    }
  }
  file.table.separator = ',';
}

// Both services take the first row for the headings, so a title above them has to go.
void drop_rows_above_headings(GradebookFile& file) {
  std::vector<std::vector<Table::Cell>>& rows = file.table.rows;
  const Places canvas =
      places_where(0, rows.size(), [&](size_t row) { return is_canvas_heading(file.table, row); });
  const Participants people = canvas.empty() ? participants_in(file.table) : Participants();
  size_t headings = canvas.empty() ? 0 : canvas.front();
  if (!people.rows.empty()) {
    headings = people.rows.front() - 1;
    while (headings > 0 && file.table.at(headings, people.column).empty()) --headings;
  }
  if (headings == 0) return;
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(headings));
  file.warnings.push_back(fmt::format(
      "Left out, so that it can be imported: {} above the headings.", counted(headings, "row")));
}

}  // namespace

GradebookFile read_gradebook(const fs::path& file, const std::string& column) {
  require_readable(file);
  try {
    GradebookFile book;
    book.table = read_table(file);
    if (book.table.rows.empty()) throw Error("it is empty");
    drop_rows_above_headings(book);
    book.service = is_canvas_heading(book.table, 0) ? Service::kCanvas : Service::kMoodle;
    (book.service == Service::kCanvas ? read_canvas : read_moodle)(column, book);
    return book;
  } catch (const Error& problem) {
    throw Error("the gradebook '{}' cannot be filled in: {}", file.string(), problem.what());
  }
}

}  // namespace pitfalls
