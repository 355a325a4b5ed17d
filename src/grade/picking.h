#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "grade/listing.h"
#include "grade/marks.h"

// Which of a student's copies of a file is graded.
namespace pitfalls {

// What a student has handed in as one of the course's files.
struct Pick {
  std::string content;  // The file to read, unless there is a problem.
  std::string problem;
  bool is_starter = false;
};

using Candidates = std::vector<const Entry*>;

template <typename Test>
Candidates those_that(Test passes, const Candidates& candidates) {
  Candidates kept;
  std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(kept), passes);
  return kept;
}

std::string quoted_paths(const Candidates& entries);

// Throws Error if the file cannot be read.
std::string answer_in(const fs::path& file);

// Records the choice in the student's sources, and in their notes if it may be questioned.
Pick pick_among(const Candidates& candidates, const Exercise& exercise, const std::string& file,
                Student& student);

}  // namespace pitfalls
