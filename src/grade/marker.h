#pragma once

#include <string>
#include <vector>

#include "grade/marks.h"
#include "lab/judge.h"

namespace pitfalls {

// Turns the judge's verdicts into marks. Several threads may use it.
class Marker {
 public:
  // As for Judge.
  Marker(const Course& course, const JudgeSettings& settings, std::vector<fs::path> secrets);

  // Throws Error if the exercise has a solution that does not pass here.
  void check_solution(const Exercise& exercise);

  // Throws only where the exercise or the machine is at fault.
  Mark mark(const Exercise& exercise, const Answer& answer);

 private:
  Judge judge_;
};

Mark not_run(std::string reason);

// For what Marker::mark has thrown. Rethrows Interrupted.
Mark grader_failure(const std::exception& problem);

// Of all that decides a verdict, but for the answer and the seed. Points and hints do not.
std::uint64_t definition_fingerprint(const Exercise& exercise, const JudgeSettings& settings);

std::vector<Column> columns_of(const Selection& exercises);

}  // namespace pitfalls
