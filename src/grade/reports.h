#pragma once

#include <map>
#include <string>
#include <vector>

#include "grade/grade_folder.h"

namespace pitfalls {

// The finished shards of one class, which may lie in several folders.
class Gradebook {
 public:
  // Throws Error, naming the shards, if any is missing or they do not belong together.
  explicit Gradebook(std::vector<GradeFolder> folders);

  [[nodiscard]] std::uint64_t seed() const { return first().seed; }
  [[nodiscard]] const std::vector<Column>& columns() const { return first().columns; }
  [[nodiscard]] size_t student_count() const { return places_.size(); }

  // Read from disk on each call.
  [[nodiscard]] Row row(size_t student) const;

 private:
  struct Part {
    Sheet sheet;
    GradeFolder folder;
  };

  [[nodiscard]] const Sheet& first() const { return parts_.begin()->second.sheet; }
  void require_same_class(const Sheet& sheet) const;

  std::map<size_t, Part> parts_;                   // By the shard's number.
  std::vector<std::pair<size_t, size_t>> places_;  // Each student's shard, and place in it.
};

struct ReportSummary {
  std::map<Status, size_t> counts;
  std::vector<std::string> to_look_into;  // A line for each student with a note or a not-run.
  fs::path earlier;                       // Where the replaced reports went, if there were any.
};

constexpr const char* kFilledGradebook = "gradebook.csv";

// grades.csv, junit.xml, feedback/ and the filled gradebook, if there is one. A report that this
// changes or outdates is kept under earlier/.
ReportSummary write_reports(const Gradebook& book, const GradeFolder& out,
                            const std::string& filled_gradebook = "");

}  // namespace pitfalls
