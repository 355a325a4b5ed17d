#pragma once

#include <string>
#include <vector>

#include "grade/gradebook_file.h"

namespace pitfalls {

// As much of a student's row as a gradebook needs.
struct Total {
  Student student;
  double score = 0;
  std::string why_held;  // Why the score cannot stand as their mark, or nothing.
};

Total total_of(const std::vector<Column>& columns, const Row& row);

// Throws Error if none of the students has a row, so that this is known before the grading.
void require_a_match(const GradebookFile& file, const std::vector<Student>& students);

struct FilledGradebook {
  std::string csv;
  size_t filled = 0;
  std::vector<std::string> remarks;  // They name all whose cell was left, or held another mark.
};

FilledGradebook fill_in(const GradebookFile& file, const std::vector<Column>& columns,
                        const std::vector<Total>& totals);

}  // namespace pitfalls
