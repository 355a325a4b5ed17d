#include <unistd.h>

#include "base/error.h"
#include "base/shell.h"
#include "cli/grade_commands.h"
#include "cli/grade_progress.h"
#include "cli/terminal.h"
#include "grade/csv.h"
#include "grade/gradebook_filling.h"
#include "grade/grading.h"
#include "grade/report_text.h"
#include "grade/reports.h"
#include "toolchain/workers.h"

namespace pitfalls {
namespace {

constexpr const char* kReceiptsFile = "files.csv";

void tell(const std::string& line) { print_to(stdout, one_line(line) + '\n'); }

// "lab1-grades" for "downloads/lab1.zip".
fs::path usual_grade_folder(const fs::path& submissions) {
  const fs::path real = fs::canonical(submissions);
  return (fs::is_directory(real) ? real.filename() : real.stem()).string() + "-grades";
}

Selection exercises_handed_in(const Course& course, const std::vector<Submission>& submissions) {
  Selection exercises = labs_handed_in(course, submissions);
  if (exercises.empty()) {
    const Student& first = submissions.front().student;
    throw Error("nobody has handed in a file of any exercise{}; private ones need --labs",
                first.notes.empty() ? "" : fmt::format(" ({}: {})", first.name, first.notes[0]));
  }
  std::vector<std::string> labs;
  for (const Exercise* exercise : exercises) {
    if (!has(labs, exercise->lab)) labs.push_back(exercise->lab);
  }
  tell(fmt::format("Grading the labs that anybody has handed in: {}. Choose others with --only.",
                   join(labs, ", ")));
  return exercises;
}

std::vector<Student> students_of(const std::vector<Submission>& submissions) {
  std::vector<Student> students;
  students.reserve(submissions.size());
  for (const Submission& submission : submissions) students.push_back(submission.student);
  return students;
}

Marker marker_for(const Course& course, const JudgeSettings& settings,
                  const std::vector<fs::path>& secrets) {
  try {
    return {course, settings, secrets};
  } catch (const NoSandbox& problem) {
    if (settings.isolation != Isolation::kBubblewrap) {
      throw Error(
          "students' code cannot be run without privileges: {}; grade as an ordinary user, or move "
          "pitfalls and the compilers to where any user can read them",
          problem.what());
    }
    throw Error(
        "no sandbox for students' code: {}; --no-sandbox goes on without one, and lets "
        "that code reach the network and {}",
        problem.what(), geteuid() == 0 ? "whatever any user may read" : "all of your files");
  }
}

std::optional<GradebookFile> gradebook_of(const GradeOptions& options) {
  if (!options.gradebook) return {};
  return read_gradebook(*options.gradebook, options.column);
}

// With the options that the merge needs in order to fill in the same gradebook.
std::string merge_arguments(const GradeFolder& folder, const GradeOptions& options) {
  std::string words = "--merge " + shell_quoted(folder.path());
  if (options.gradebook) words += " --gradebook " + shell_quoted(*options.gradebook);
  if (!options.column.empty()) words += " --column " + shell_quoted(options.column);
  return words;
}

FilledGradebook filled_from(const Gradebook& book, const GradebookFile& file) {
  std::vector<Total> totals;
  totals.reserve(book.student_count());
  for (size_t i = 0; i < book.student_count(); ++i) {
    totals.push_back(total_of(book.columns(), book.row(i)));
  }
  return fill_in(file, book.columns(), totals);
}

void report_on(const Gradebook& book, const GradeFolder& out,
               const std::optional<GradebookFile>& gradebook) {
  constexpr size_t kMostLines = 20;
  const FilledGradebook filled = gradebook ? filled_from(book, *gradebook) : FilledGradebook();
  ReportSummary summary = write_reports(book, out, filled.csv);
  const std::vector<std::string>& remarks = summary.to_look_into;
  if (!remarks.empty()) tell("To look into:");
  for (size_t i = 0; i < std::min(remarks.size(), kMostLines); ++i) tell("  " + remarks[i]);
  if (remarks.size() > kMostLines) {
    tell(fmt::format("  and {} more, in the CSV's notes", remarks.size() - kMostLines));
  }
  tell(fmt::format("{}: {} passed, {} failed, {} not-run, with seed {}.",
                   counted(book.student_count(), "student"), summary.counts[Status::kPassed],
                   summary.counts[Status::kFailed], summary.counts[Status::kNotRun], book.seed()));
  tell(fmt::format("Wrote {}, and beside it junit.xml and feedback/.",
                   (out.path() / "grades.csv").string()));
  if (gradebook) {
    tell(fmt::format("Wrote {}, with {} in '{}', scaled from {} points to {}.",
                     (out.path() / kFilledGradebook).string(), counted(filled.filled, "mark"),
                     gradebook->heading(), points_text(points_of(book.columns())),
                     points_text(gradebook->maximum)));
    for (const std::string& remark : filled.remarks) tell("  " + remark);
  }
  if (!summary.earlier.empty()) {
    tell(
        fmt::format("The reports that this has changed are kept in {}.", summary.earlier.string()));
  }
}

}  // namespace

int grade_command(const GradeOptions& options, const std::string& command) {
  const Course course(options.choice.private_folders);
  Selection exercises = course.select(options.choice.names);
  const std::optional<GradebookFile> gradebook = gradebook_of(options);
  Intake intake(course);
  const std::vector<Submission> submissions = intake.read_class(options.submissions);
  if (gradebook) require_a_match(*gradebook, students_of(submissions));
  if (options.choice.names.empty()) exercises = exercises_handed_in(course, submissions);
  const GradeFolder folder = GradeFolder::open_or_make(
      options.out.empty() ? usual_grade_folder(options.submissions) : fs::path(options.out),
      options.seed);

  JudgeSettings settings;
  settings.seed = folder.seed();
  settings.isolation = options.no_sandbox ? Isolation::kUnprivileged : Isolation::kBubblewrap;
  settings.run_limits.seconds = options.timeout.value_or(settings.run_limits.seconds);
  std::vector<fs::path> secrets = {options.submissions, folder.path(), intake.scratch()};
  if (options.gradebook) secrets.emplace_back(*options.gradebook);
  Marker marker = marker_for(course, settings, secrets);

  Grading grading(submissions, exercises, settings, folder, options.shard.value_or(Shard{}));
  if (options.shard.value_or(Shard{}).number == 1) {
    write_text_atomically(folder.path() / kReceiptsFile, csv_of(intake.receipts()));
  }
  if (!intake.strays().empty()) {
    tell(fmt::format("Nobody's, and so not graded: {}. See {}.", first_few(intake.strays()),
                     kReceiptsFile));
  }
  tell(fmt::format("{}, {}, seed {}. {} to grade, and {} graded before.",
                   counted(grading.student_count(), "student"),
                   counted(exercises.size(), "exercise"), settings.seed,
                   counted(grading.pending_count(), "answer"), grading.reused_count()));
  const size_t jobs = options.jobs.value_or(polite_job_count());
  const Selection needed = grading.pending_exercises();
  run_with_progress("Checking the solutions", needed.size(), jobs,
                    [&](size_t i) { marker.admit(*needed[i]); });
  run_with_progress("Grading", grading.pending_count(), jobs,
                    [&](size_t i) { grading.grade(i, marker); });
  grading.finish();

  if (options.shard) {
    tell(fmt::format("Shard {}/{} has finished. Once all have, run: {} grade {}",
                     options.shard->number, options.shard->count, command,
                     merge_arguments(folder, options)));
  } else {
    report_on(Gradebook({folder}), folder, gradebook);
  }
  if (grading.failure_count() == 0) return 0;
  tell(fmt::format("The grader itself failed on {}; run this again to retry.",
                   counted(grading.failure_count(), "answer")));
  return 1;
}

int grade_merge_command(const GradeOptions& options) {
  std::vector<GradeFolder> folders;
  folders.reserve(options.to_merge.size());
  for (const std::string& folder : options.to_merge) folders.emplace_back(folder);
  const Gradebook book(folders);
  const std::optional<GradebookFile> gradebook = gradebook_of(options);
  const GradeFolder out =
      options.out.empty() ? folders.front() : GradeFolder::open_or_make(options.out, book.seed());
  for (const GradeFolder& folder : folders) {
    const fs::path receipts = folder.path() / kReceiptsFile;
    if (fs::exists(receipts) && !fs::equivalent(folder.path(), out.path())) {
      write_text_atomically(out.path() / kReceiptsFile, read_bytes(receipts));
    }
  }
  report_on(book, out, gradebook);
  for (size_t i = 0; i < book.student_count(); ++i) {
    if (!book.row(i).grader_failed()) continue;
    tell("The grader itself failed on some answers; run the shards again to retry.");
    return 1;
  }
  return 0;
}

}  // namespace pitfalls
