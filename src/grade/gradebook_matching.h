#pragma once

#include <string>
#include <vector>

#include "grade/gradebook_file.h"

namespace pitfalls {

// Where in a gradebook the mark for one hand-in belongs.
struct GradebookMatch {
  std::vector<const Enrolled*> rows;  // Several for a group.
  std::string problem;                // Why there are none.
};

// One for each student. No row is given to two of them.
std::vector<GradebookMatch> match_students(const GradebookFile& file,
                                           const std::vector<Student>& students);

// "Doe, Jane (1234)".
std::string name_and_id(const Enrolled& student);

}  // namespace pitfalls
