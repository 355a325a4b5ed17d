#include "lab/judge.h"

#include <algorithm>
#include <random>

#include "base/error.h"
#include "catalog/data_root.h"
#include "explain/explainer.h"
#include "lab/rules.h"
#include "run/reports.h"

namespace pitfalls {
namespace {

Toolchain toolchain_for(const JudgeSettings& settings) {
  Toolchain toolchain = find_toolchain(settings.on_gpu ? GpuSearch::kLook : GpuSearch::kSkip);
  if (settings.on_gpu && !toolchain.gpu)
    throw Error("cannot run on a GPU: {}", toolchain.why_no_gpu);
  if (!settings.on_gpu && !toolchain.cpu_model) {
    throw Error("labs need the CPU model, which is not built (it needs Boost.Context)");
  }
  return toolchain;
}

std::vector<fs::path> with_solutions(std::vector<fs::path> secrets, const Course& course) {
  secrets.insert(secrets.end(), course.folders().begin(), course.folders().end());
  return secrets;
}

Judgement ended(Status status, std::string reason, std::string log = "") {
  Judgement judgement;
  judgement.status = status;
  judgement.reason = std::move(reason);
  judgement.log = std::move(log);
  return judgement;
}

Judgement ended_by(const Execution& run, std::string log) {
  return ended(run.verdict == Verdict::kUnsupported ? Status::kNotRun : Status::kFailed,
               run.verdict == Verdict::kUnsupported ? "the CPU model cannot run it: " + run.reason
                                                    : run.reason,
               std::move(log));
}

// nvcc only warns of some calls that it then drops, and the model would run them. But it also warns
// of a host's use of a device variable that never runs, and the model sees any that does.
bool hides_from_the_model(const Finding& warning) {
  return warning.pitfall && !warning.is_symptom && warning.pitfall != "device-variable-on-host";
}

// A message often has several causes, and here the starter's own is the likeliest.
void put_own_faults_first(const Exercise& exercise, Finding& finding) {
  const auto is_own = [&](const std::string& pitfall) {
    return std::any_of(exercise.faults.begin(), exercise.faults.end(),
                       [&](const Fault& fault) { return fault.pitfall == pitfall; });
  };
  const auto own = std::find_if(finding.also.begin(), finding.also.end(), is_own);
  if (!finding.pitfall || is_own(*finding.pitfall) || own == finding.also.end()) return;
  std::rotate(finding.also.begin(), own, own + 1);
  std::swap(*finding.pitfall, finding.also.front());
}

std::string failing_warning(const Exercise& exercise, const Execution& run) {
  for (const Report& report : parse_reports(run.checker_log)) {
    for (const std::string& kind : exercise.failing_warnings) {
      if (contains(": " + report.message, ": " + kind + ": ")) return report.message;
    }
  }
  return "";
}

Judgement judge_case(const Exercise& exercise, const TestCase& test, const CaseRun& outcome) {
  const Execution& run = outcome.execution;
  Judgement judgement = ended_by(run, run.checker_log + run.process.out);
  if (run.verdict == Verdict::kFault) judgement.reason = "the CPU model found a fault";
  if (run.verdict == Verdict::kOk) judgement.reason = describe_mismatch(test, outcome.results);
  if (judgement.reason.empty()) judgement.reason = failing_warning(exercise, run);
  if (judgement.reason.empty()) return ended(Status::kPassed, "");
  judgement.reason = fmt::format("at {}, {}", test.description, judgement.reason);
  return judgement;
}

Judgement try_cases(const Exercise& exercise, const Kit& kit, const Attempt& attempt, bool on_gpu) {
  Judgement first_failure = ended(Status::kPassed, "");
  size_t passed = 0;
  bool from_kernel = on_gpu;
  for (const TestCase& test : kit.cases) {
    const CaseRun run = attempt.run(test);
    Judgement judgement = judge_case(exercise, test, run);
    if (judgement.status != Status::kPassed) {
      if (first_failure.status == Status::kPassed) first_failure = std::move(judgement);
      if (run.execution.exceeded) break;
      continue;
    }
    if (!from_kernel && test.size >= kLeastTellingSize) {
      const std::string why = host_work_shown_by(attempt.run_dry(test), test, run.results);
      if (!why.empty()) {
        first_failure = ended(Status::kFailed, "the result must come from a kernel, but " + why);
        break;
      }
      from_kernel = true;
    }
    ++passed;
  }
  first_failure.cases_passed = from_kernel ? passed : 0;
  first_failure.case_count = kit.cases.size();
  return first_failure;
}

}  // namespace

Judge::Judge(const Course& course, const JudgeSettings& settings, std::vector<fs::path> secrets)
    : settings_(settings),
      catalog_(data_root()),
      toolchain_(toolchain_for(settings)),
      sandbox_(settings.isolation, toolchain_, with_solutions(std::move(secrets), course)) {
  for (const Exercise* exercise : course.select({})) shared_[exercise->name];
}

Judgement Judge::check(const Exercise& exercise, const Answer& answer) {
  for (const std::string& name : exercise.files) {
    if (answer.count(name) == 0) return ended(Status::kNotRun, name + " is missing");
  }
  if (std::string rule = broken_rule(exercise, answer); !rule.empty()) {
    return ended(Status::kFailed, std::move(rule));
  }
  Judgement judgement = build_and_try(exercise, answer);
  judgement.findings = findings_in(judgement.log);
  for (Finding& finding : judgement.findings) {
    put_own_faults_first(exercise, finding);
    // A note is about the machine's set-up, for which the answer is not to blame.
    if (finding.pitfall && !catalog_.at(*finding.pitfall).is_pair && judgement.case_count == 0) {
      judgement.status = Status::kNotRun;
      judgement.reason = "nvcc does not work on this machine";
    }
  }
  return judgement;
}

Judgement Judge::build_and_try(const Exercise& exercise, const Answer& answer) {
  const Kit& kit = shared_.at(exercise.name).kit.get([&] {
    // Mixed with the name, so that exercises do not share their sizes.
    return prepare_kit(exercise, toolchain_, settings_.seed ^ fingerprint({{exercise.name, ""}}));
  });
  const Attempt attempt(toolchain_, sandbox_, settings_);
  const Build build = attempt.build(exercise, answer, kit);
  if (!build.outside_file.empty()) {
    // The log stays back: it may quote that file.
    return ended(Status::kFailed, fmt::format("it includes '{}', which is not part of the exercise",
                                              build.outside_file));
  }
  if (build.by_nvcc.verdict != Verdict::kOk) return ended_by(build.by_nvcc, build.log);
  for (const Finding& finding : findings_in(build.log)) {
    if (answer.count(finding.file) != 0 && hides_from_the_model(finding)) {
      return ended(Status::kFailed, "nvcc warns of code that cannot work on a GPU", build.log);
    }
  }
  if (build.for_model.verdict != Verdict::kOk) return ended_by(build.for_model, "");
  return try_cases(exercise, kit, attempt, settings_.on_gpu);
}

std::vector<Finding> Judge::findings_in(const std::string& log) const {
  if (trim(log).empty()) return {};
  Matcher matcher(catalog_);
  return explain(matcher, log).findings;
}

const Judgement& Judge::check_starter(const Exercise& exercise) {
  return shared_.at(exercise.name).on_starter.get([&] {
    return check(exercise, starter_of(exercise));
  });
}

double Judge::credit(const Exercise& exercise, const Judgement& judgement) {
  if (judgement.status == Status::kPassed) return 1;
  if (judgement.status == Status::kNotRun || judgement.cases_passed == 0) return 0;
  const size_t for_free = check_starter(exercise).cases_passed;
  if (judgement.cases_passed <= for_free) return 0;
  return static_cast<double>(judgement.cases_passed - for_free) /
         static_cast<double>(judgement.case_count - for_free);
}

std::uint64_t fresh_seed() { return std::random_device()(); }

}  // namespace pitfalls
