#include <charconv>

#include "base/error.h"
#include "cli/grade_commands.h"
#include "cli/options.h"

namespace pitfalls {
namespace {

constexpr size_t kMostShards = 100'000;
constexpr size_t kMostJobs = 256;
constexpr size_t kMostGradescopeMinutes = 40;

// 0 unless all of the text is a number.
size_t whole_number(const std::string& text) {
  size_t number = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

size_t count_up_to(size_t most, const char* option, const std::string& text, const char* why = "") {
  const size_t number = whole_number(text);
  if (number == 0 || number > most) {
    throw Error("{} takes a whole number from 1 to {}{}, not '{}'", option, most, why, text);
  }
  return number;
}

Shard parse_shard(const std::string& text) {
  const size_t slash = text.find('/');
  const Shard shard = {whole_number(text.substr(0, slash)), whole_number(text.substr(slash + 1))};
  if (slash == std::string::npos || shard.number == 0 || shard.number > shard.count ||
      shard.count > kMostShards) {
    throw Error("--shard takes I/N, with I from 1 to N and N up to {}, not '{}'", kMostShards,
                text);
  }
  return shard;
}

void add_grade(CommandLine& line) {
  CLI::App& grade = *line.app.add_subcommand("grade", "Grade a class's labs, with no GPU");
  auto& options = line.on<GradeOptions>(grade, [&line](const GradeOptions& chosen) {
    if (!chosen.to_merge.empty()) return grade_merge_command(chosen);
    if (chosen.submissions.empty()) {
      throw Error("name the submissions, a folder or a zip; see `{} grade --help`", line.command);
    }
    return grade_command(chosen, line.command);
  });
  grade.add_option("SUBMISSIONS", options.submissions,
                   "A folder of folders, a zip of one, or a download from Canvas or Moodle");
  grade.add_option("--out", options.out, "Write and resume here (default: SUBMISSIONS-grades)")
      ->option_text("DIR");
  CLI::Option* gradebook =
      grade
          .add_option_function<std::string>(
              "--gradebook", [&options](const std::string& file) { options.gradebook = file; },
              "Fill in Canvas's gradebook or Moodle's grading worksheet, as gradebook.csv")
          ->option_text("FILE");
  grade.add_option("--column", options.column, "The gradebook's column, where it has several")
      ->needs(gradebook)
      ->option_text("NAME");
  add_only_option(grade, options.choice);
  grade.get_option("--only")->description(
      "Just these labs and exercises (default: the labs that anybody has handed in)");
  add_private_labs_option(grade, options.choice);
  add_seed_option(grade, options.seed);
  grade
      .add_option_function<std::string>(
          "--jobs",
          [&options](const std::string& text) {
            options.jobs = count_up_to(kMostJobs, "--jobs", text);
          },
          "Grade this many answers at once (default: one for each core, up to 8)")
      ->option_text("N");
  grade
      .add_option_function<double>(
          "--timeout", [&options](double seconds) { options.timeout = seconds; },
          "CPU seconds for each run of a student's program (default: 10)")
      ->check(check_limit)
      ->option_text("S");
  grade.add_flag("--no-sandbox", options.no_sandbox,
                 "Go without bubblewrap. The limits stay, and root is still given up");
  grade
      .add_option_function<std::string>(
          "--shard", [&options](const std::string& text) { options.shard = parse_shard(text); },
          "Grade the Ith of N parts of the class, counting from 1")
      ->option_text("I/N");
  CLI::Option* merge =
      grade.add_option("--merge", options.to_merge, "Write the reports of these folders' shards")
          ->option_text("DIR...");
  for (const char* other : {"SUBMISSIONS", "--only", "--labs", "--seed", "--jobs", "--timeout",
                            "--no-sandbox", "--shard"}) {
    merge->excludes(grade.get_option(other));
  }
}

void add_package_options(CLI::App& subcommand, PackageOptions& options) {
  add_only_option(subcommand, options.choice);
  add_private_labs_option(subcommand, options.choice);
  subcommand.add_flag("--withhold-solutions", options.withhold_solutions,
                      "Turn `lab solution` off in the hand-out");
}

void add_handout(CommandLine& line, CLI::App& lab) {
  CLI::App& handout = *lab.add_subcommand("handout", "For instructors: zip a folder of exercises");
  auto& options = line.on<PackageOptions>(handout, lab_handout_command);
  handout.add_option("FILE", options.place, "The zip to write (default: handout.zip)");
  add_package_options(handout, options);
}

void add_gradescope(CommandLine& line, CLI::App& lab) {
  CLI::App& gradescope = *lab.add_subcommand(
      "gradescope", "For instructors: write a Gradescope autograder and the hand-out");
  auto& options = line.on<PackageOptions>(gradescope, lab_gradescope_command);
  gradescope.add_option("DIR", options.place, "Where the two zips go (default: gradescope)");
  add_package_options(gradescope, options);
  gradescope
      .add_option_function<std::string>(
          "--minutes",
          [&options](const std::string& text) {
            options.minutes = count_up_to(kMostGradescopeMinutes, "--minutes", text,
                                          ", the most that Gradescope allows");
          },
          "The time-out that you set on Gradescope, up to 40 (default: 10)")
      ->option_text("N");
}

// Only the scripts in labs/gradescope call it, so the help leaves it out.
void add_autograde(CommandLine& line, CLI::App& lab) {
  CLI::App& autograde = *lab.add_subcommand("autograde")->group("");
  auto& options = line.on<AutogradeOptions>(autograde, lab_autograde_command);
  CLI::Option* submission = autograde.add_option("SUBMISSION", options.submission);
  submission->needs(autograde.add_option("RESULTS", options.results));
  add_only_option(autograde, options.choice);
}

}  // namespace

void add_grade_commands(CommandLine& line, CLI::App& lab) {
  add_grade(line);
  add_handout(line, lab);
  add_gradescope(line, lab);
  add_autograde(line, lab);
}

}  // namespace pitfalls
