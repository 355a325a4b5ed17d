// `lab check` and `lab watch`.
#include <thread>

#include "base/error.h"
#include "cli/json.h"
#include "cli/lab_commands.h"
#include "cli/lab_report.h"
#include "cli/markdown.h"
#include "cli/spinner.h"
#include "lab/judge.h"
#include "lab/lab_folder.h"
#include "toolchain/interrupt.h"
#include "toolchain/workers.h"

namespace pitfalls {
namespace {

// Checks a student's answers, records the verdicts, and words what to do next.
class Checker {
 public:
  Checker(const LabFolder& folder, std::optional<std::uint64_t> seed, bool one_at_a_time,
          const std::string& command)
      : folder_(folder), one_at_a_time_(one_at_a_time), command_(command) {
    settings_.seed = seed.value_or(fresh_seed());
    read_progress(folder.store());  // If it is damaged, say so before the wait.
    try {
      judge_.emplace(folder.course(), settings_);
    } catch (const Error& missing_tool) {
      why_no_judge_ = missing_tool.what();
    }
  }

  void require_tools() const {
    if (!judge_) throw Error("{}", why_no_judge_);
  }

  Judgement check(const Exercise& exercise, const Answer& answer) {
    if (!judge_) return ended(Status::kNotRun, why_no_judge_);
    Judgement judgement = verdict_on(exercise, answer);
    if (!judgement.machine_failed) record(exercise, answer, judgement.status);
    return judgement;
  }

  // Why a verdict could not be recorded, or nothing.
  [[nodiscard]] std::string why_unrecorded() {
    const std::scoped_lock lock(recording_);
    return why_unrecorded_;
  }

  // The lesson for a pass, and otherwise the evidence and the way to a hint.
  [[nodiscard]] std::string details(const Exercise& exercise, const Judgement& judgement) const {
    if (!judge_) return "";
    if (judgement.status == Status::kPassed) return lesson_of(exercise, terminal_, command_);
    std::string text = failure_details(judgement, judge_->catalog(), terminal_) + '\n';
    if (const auto edited = folder_.edited_given_files(exercise); !edited.empty()) {
      text += terminal_.wrap(
          fmt::format("The check uses its own {}, so your changes there do not count.",
                      join(edited, " and ")),
          "  ");
    }
    if (!judgement.cases.empty()) {
      text += fmt::format("  --seed {} gives these inputs again.\n", settings_.seed);
    }
    if (judgement.status == Status::kFailed) {
      text += fmt::format("  `{} lab hint {}` gives a hint.\n", command_, exercise.name);
    } else if (judgement.machine_failed) {
      text += "  This says nothing about your answer. Check it again once the machine works.\n";
    } else if (folder_.answer_to(exercise).size() < exercise.files.size()) {
      text +=
          fmt::format("  `{} lab reset {}` brings the starter back.\n", command_, exercise.name);
    }
    return text;
  }

 private:
  Judgement verdict_on(const Exercise& exercise, const Answer& answer) {
    try {
      return judge_->check(exercise, answer);
    } catch (const BrokenExercise&) {
      throw;
    } catch (const std::exception& problem) {
      throw_if_interrupted();
      Judgement judgement =
          ended(Status::kNotRun, fmt::format("the machine failed: {}", problem.what()));
      judgement.machine_failed = true;
      return judgement;
    }
  }

  void record(const Exercise& exercise, const Answer& answer, Status status) {
    // The signal that stops us may have reached the student's program first, and made it fail.
    throw_if_interrupted();
    const std::scoped_lock lock(recording_);
    try {
      update_progress(folder_.store(), [&](Progress& progress) {
        progress.exercises[exercise.name].status = status;
        progress.exercises[exercise.name].fingerprint = fingerprint(answer);
        progress.last_checked = one_at_a_time_ ? exercise.name : "";
      });
    } catch (const std::runtime_error& problem) {
      why_unrecorded_ = problem.what();
    }
  }

  const LabFolder& folder_;
  bool one_at_a_time_;
  const std::string& command_;
  const Terminal terminal_ = Terminal::of(stdout);
  JudgeSettings settings_;
  std::optional<Judge> judge_;
  std::string why_no_judge_;
  std::mutex recording_;
  std::string why_unrecorded_;
};

// By polling, because WSL and network file systems lose file events.
class SaveWatcher {
 public:
  SaveWatcher(const LabFolder& folder, const Selection& exercises) : folder_(folder) {
    for (const Exercise* exercise : exercises) take(*exercise);
  }

  // The answer as it is now. Only later changes count as a save.
  Answer take(const Exercise& exercise) { return taken_[&exercise] = folder_.answer_to(exercise); }

  const Exercise& wait_for_save() const {
    for (;; pause()) {
      for (const auto& [exercise, taken] : taken_) {
        const Answer changed = folder_.answer_to(*exercise);
        if (changed == taken) continue;
        // An editor may empty or remove a file on its way to saving it.
        pause();
        if (folder_.answer_to(*exercise) == changed) return *exercise;
      }
    }
  }

 private:
  static void pause() {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    throw_if_interrupted();
  }

  const LabFolder& folder_;
  std::map<const Exercise*, Answer> taken_;
};

}  // namespace

int lab_check_command(const CheckOptions& options, const std::string& command) {
  const LabFolder folder(".", command);
  const Selection exercises = folder.select(options.names);
  const bool just_one = exercises.size() == 1;
  Checker checker(folder, options.seed, just_one, command);
  Workers<Judgement> checks(exercises.size(), polite_job_count(), [&](size_t i) {
    return checker.check(*exercises[i], folder.answer_to(*exercises[i]));
  });

  const Terminal terminal = Terminal::of(stdout);
  std::vector<ExerciseVerdict> verdicts;
  for (const Exercise* exercise : exercises) {
    verdicts.emplace_back(exercise, await(checks.next(), stderr, "checking " + exercise->name));
    if (!options.json)
      print_to(stdout, verdict_row(exercise->name, verdicts.back().second, terminal));
  }
  const auto is_open = [](const ExerciseVerdict& verdict) {
    return verdict.second.status != Status::kPassed;
  };
  const auto first_open = std::find_if(verdicts.begin(), verdicts.end(), is_open);
  if (options.json) {
    print_to(stdout, check_json(verdicts));
  } else if (just_one) {
    print_to(stdout, checker.details(*exercises.front(), verdicts.front().second));
  } else {
    const size_t open = std::count_if(verdicts.begin(), verdicts.end(), is_open);
    print_to(stdout, fmt::format("\n{} of {} passed.\n", verdicts.size() - open, verdicts.size()));
    if (open != 0) {
      print_to(stdout, fmt::format("Next is {}:\n{}", first_open->first->name,
                                   checker.details(*first_open->first, first_open->second)));
    }
  }
  if (const std::string why = checker.why_unrecorded(); !why.empty()) {
    print_to(stderr, printable(fmt::format("This check is not recorded: {}\n", why)));
  }
  return first_open == verdicts.end() ? 0 : 1;
}

int lab_watch_command(const CheckOptions& options, const std::string& command) {
  const LabFolder folder(".", command);
  // It moves on from the exercise that it starts with, so one alone is no limit.
  const Selection chosen = folder.select(options.names);
  const Selection& exercises = chosen.size() == 1 ? folder.exercises() : chosen;
  Checker checker(folder, options.seed, true, command);
  checker.require_tools();
  require_writable_folder(folder.store());
  SaveWatcher watcher(folder, exercises);
  const Terminal terminal = Terminal::of(stdout);

  const Exercise* introduced = nullptr;
  const Exercise* exercise = chosen.size() == 1 ? chosen.front() : folder.first_open(exercises);
  while (exercise != nullptr) {
    if (std::exchange(introduced, exercise) != exercise) {
      print_to(stdout, '\n' + render_markdown(printable(brief_of(*exercise)), terminal, command));
    }
    const Answer answer = watcher.take(*exercise);
    const Judgement judgement =
        await(std::async(std::launch::async, [&] { return checker.check(*exercise, answer); }),
              stdout, "checking " + exercise->name);
    print_to(stdout, '\n' + verdict_row(exercise->name, judgement, terminal) +
                         checker.details(*exercise, judgement));
    // It finds the next exercise by the record.
    if (const std::string why = checker.why_unrecorded(); !why.empty()) throw Error("{}", why);
    if (judgement.status == Status::kPassed) {
      exercise = folder.first_open(exercises, exercise);
      continue;
    }
    const std::string files = exercise->files.size() == 1 ? exercise->files.front() : "";
    print_to(stdout, fmt::format("\nWaiting for you to save {}. Ctrl-C stops.\n",
                                 path_from_here(folder.folder_of(*exercise) / files)));
    exercise = &watcher.wait_for_save();
  }
  print_to(stdout, fmt::format("\nDone: {} passed.\n", counted(exercises.size(), "exercise")));
  return 0;
}

}  // namespace pitfalls
