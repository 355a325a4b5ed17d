#pragma once

#include <atomic>
#include <vector>

#include "grade/grade_folder.h"
#include "grade/intake.h"
#include "grade/marker.h"

namespace pitfalls {

// One shard's work: the answers that the folder holds no mark for yet.
// What it is given must outlive it.
class Grading {
 public:
  // Also records the answers that are missing or ambiguous.
  Grading(const std::vector<Submission>& submissions, const Selection& exercises,
          const JudgeSettings& settings, const GradeFolder& folder, const Shard& shard);

  [[nodiscard]] size_t student_count() const { return sheet_.students.size(); }
  [[nodiscard]] size_t reused_count() const { return reused_; }
  [[nodiscard]] size_t pending_count() const { return pending_.size(); }
  [[nodiscard]] Selection pending_exercises() const;

  // Stores the mark of one pending answer. Several threads may call it.
  void grade(size_t pending, Marker& marker);

  // How often the grader itself was at fault. The next run tries those answers again.
  [[nodiscard]] size_t failure_count() const { return failures_; }

  // Once all are graded.
  void finish() const { folder_.put_sheet(sheet_); }

 private:
  struct Pending {
    const Submission* submission;
    const Exercise* exercise;
    MarkKey key;
  };

  void plan(const Pending& work, const std::string& obstacle);

  const Selection& exercises_;
  const GradeFolder& folder_;
  Sheet sheet_;
  std::vector<Pending> pending_;
  size_t reused_ = 0;
  std::atomic<size_t> failures_{0};
};

}  // namespace pitfalls
