#pragma once

#include <future>
#include <map>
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
  Marker(const Marker&) = delete;
  Marker& operator=(const Marker&) = delete;

  // Throws Error if the exercise has a solution that does not pass here.
  void check_solution(const Exercise& exercise);

  // Throws only where the exercise or the machine is at fault.
  Mark mark(const Exercise& exercise, const Answer& answer);

 private:
  Mark mark_afresh(const Exercise& exercise, const Answer& answer);

  Judge judge_;
  // Whole lab folders are handed in with many starters untouched.
  std::map<std::string, std::shared_future<Mark>> starters_;
};

Mark not_run(std::string reason);

// For what Marker::mark has thrown. Rethrows Interrupted.
Mark grader_failure(const std::exception& problem);

// Of all that decides a verdict, but for the answer and the seed. Points and hints do not.
std::uint64_t definition_fingerprint(const Exercise& exercise, const JudgeSettings& settings);

std::vector<Column> columns_of(const Selection& exercises);

}  // namespace pitfalls
