#pragma once

#include <string>
#include <vector>

#include "grade/marks.h"
#include "grade/table.h"

namespace pitfalls {

// A student's row in a gradebook.
struct Enrolled {
  size_t row = 0;
  std::string id;
  std::string name;                  // Empty under anonymous marking.
  std::string participant;           // Moodle's "Participant 12", in the sheet's language.
  std::vector<std::string> details;  // The cells before the marks: logins, address, group.
  std::vector<std::string> groups;   // Those of them that may name a group on Moodle.
};

// Canvas's exported gradebook or Moodle's grading worksheet, and where in it the marks go.
struct GradebookFile {
  Table table;  // From its headings on, and with a separator that the service takes.
  Service service = Service::kNone;
  size_t column = 0;
  double maximum = 0;
  bool has_decimal_comma = false;
  std::vector<Enrolled> students;
  std::vector<std::string> warnings;

  [[nodiscard]] std::string heading() const { return table.at(0, column); }
};

// `column` may be empty where there is only one. Throws Error, naming the cause, if the file is
// neither kind, or if the column or its maximum is in doubt.
GradebookFile read_gradebook(const fs::path& file, const std::string& column);

}  // namespace pitfalls
