#include "grade/grading.h"

#include <fmt/format.h>

#include "toolchain/interrupt.h"

namespace pitfalls {

Grading::Grading(const std::vector<Submission>& submissions, const Selection& exercises,
                 const JudgeSettings& settings, const GradeFolder& folder, const Shard& shard)
    : exercises_(exercises),
      folder_(folder),
      sheet_{shard, settings.seed, 0, columns_of(exercises), {}} {
  folder.begin(shard);
  std::map<const Exercise*, std::uint64_t> definitions;
  for (const Exercise* exercise : exercises) {
    definitions[exercise] = definition_fingerprint(*exercise, settings);
  }
  for (size_t place = 0; place < submissions.size(); ++place) {
    throw_if_interrupted();
    const Submission& submission = submissions[place];
    for (const Exercise* exercise : exercises) {
      const std::string obstacle = submission.obstacle_to(*exercise);
      const MarkKey key = {settings.seed,
                           obstacle.empty() ? fingerprint(submission.answer_to(*exercise)) : 0,
                           definitions.at(exercise)};
      sheet_.class_fingerprint = fingerprint(
          {{submission.student.slug, fmt::format("{} {} {} {}", sheet_.class_fingerprint,
                                                 key.answer, key.definition, exercise->points)}});
      if (shard.holds(place)) plan({&submission, exercise, key}, obstacle);
    }
    if (shard.holds(place)) sheet_.students.push_back(submission.student);
  }
}

void Grading::plan(const Pending& work, const std::string& obstacle) {
  const Student& student = work.submission->student;
  if (!obstacle.empty()) {
    folder_.put_mark(student, work.exercise->name, not_run(obstacle), std::nullopt);
  } else if (folder_.has_mark(student, work.exercise->name, work.key)) {
    ++reused_;
  } else {
    pending_.push_back(work);
  }
}

Selection Grading::pending_exercises() const {
  Selection needed;
  for (const Exercise* exercise : exercises_) {
    if (std::any_of(pending_.begin(), pending_.end(),
                    [&](const Pending& work) { return work.exercise == exercise; })) {
      needed.push_back(exercise);
    }
  }
  return needed;
}

void Grading::grade(size_t pending, Marker& marker) {
  const Pending& work = pending_.at(pending);
  std::optional<MarkKey> key = work.key;
  Mark mark;
  try {
    const Answer answer = work.submission->answer_to(*work.exercise);
    key->answer = fingerprint(answer);  // The file may have changed since the plan was made.
    mark = marker.mark(*work.exercise, answer);
  } catch (const std::exception& problem) {
    mark = grader_failure(problem);
  }
  if (mark.grader_failed) {
    key.reset();
    ++failures_;
  }
  // The signal that stops us may have reached the student's program first, and made it fail.
  throw_if_interrupted();
  folder_.put_mark(work.submission->student, work.exercise->name, mark, key);
}

}  // namespace pitfalls
