#include "grade/intake.h"

#include <set>

#include "base/error.h"
#include "grade/report_text.h"
#include "lab/lab_folder.h"
#include "lab/verify.h"

namespace pitfalls {
namespace {

constexpr int kMostNestedArchives = 3;
constexpr size_t kMostNotes = 10;

using Candidates = std::vector<const Entry*>;

std::string answer_in(const fs::path& file) {
  if (const auto bytes = read_answer_file(file)) return *bytes;
  throw Error("cannot read '{}'", file.string());
}

std::string quoted_paths(const Candidates& entries) {
  std::vector<std::string> paths;
  for (const Entry* entry : entries) paths.push_back('\'' + entry->path + '\'');
  return first_few(paths);
}

std::string text_of(const Entry* entry) { return plain_text(answer_in(entry->content)); }

bool all_agree(const Candidates& candidates) {
  return std::all_of(candidates.begin(), candidates.end(), [&](const Entry* entry) {
    return !entry->content.empty() && text_of(entry) == text_of(candidates.front());
  });
}

template <typename Test>
Candidates those_that(Test passes, const Candidates& candidates) {
  Candidates kept;
  std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(kept), passes);
  return kept;
}

Candidates newest_of(const Candidates& candidates) {
  std::uint64_t newest = 0;
  for (const Entry* entry : candidates) newest = std::max(newest, entry->version);
  return those_that([&](const Entry* entry) { return entry->version == newest; }, candidates);
}

// In the exercise's own folder, `lab check` has judged the file of the exact name. If the student
// has worked on that one, the others beside it are drafts.
Candidates without_drafts(const Candidates& candidates, const Exercise& exercise,
                          const std::string& file) {
  const auto folder_of = [](const Entry* entry) { return fs::path(entry->path).parent_path(); };
  std::set<fs::path> worked_in;
  for (const Entry* entry : candidates) {
    if (entry->name() == file && folder_of(entry).filename() == exercise.name &&
        !entry->content.empty() && text_of(entry) != plain_text(starter_of(exercise).at(file))) {
      worked_in.insert(folder_of(entry));
    }
  }
  return those_that(
      [&](const Entry* entry) {
        return entry->name() == file || worked_in.count(folder_of(entry)) == 0;
      },
      candidates);
}

Pick pick_among(const Candidates& candidates, const Exercise& exercise, const std::string& file,
                Student& student) {
  const Candidates newest = newest_of(candidates);
  const Candidates best = without_drafts(newest, exercise, file);
  for (const Entry* entry : best) {
    if (!entry->obstacle.empty()) return {"", fmt::format("'{}' {}", entry->path, entry->obstacle)};
  }
  if (!all_agree(best)) {
    return {"", fmt::format("{} is ambiguous: {} differ", file, quoted_paths(best))};
  }
  if (newest.size() < candidates.size() && !all_agree(candidates)) {
    student.notes.push_back(
        fmt::format("'{}' was graded, as the newest upload of {}", best.front()->path, file));
  }
  student.sources[file] = best.front()->path;
  return {best.front()->content, ""};
}

}  // namespace

std::string Submission::obstacle_to(const Exercise& exercise) const {
  std::vector<std::string> problems;
  for (const std::string& file : exercise.files) {
    const auto pick = picks.find(file);
    if (pick == picks.end()) {
      problems.push_back(file + " is missing");
    } else if (!pick->second.problem.empty()) {
      problems.push_back(pick->second.problem);
    }
  }
  return join(problems, "; ");
}

Answer Submission::answer_to(const Exercise& exercise) const {
  Answer answer;
  for (const std::string& file : exercise.files) {
    answer[file] = answer_in(picks.at(file).content);
  }
  return answer;
}

Intake::Intake(const Course& course)
    : exercises_(course.select({})), names_(exercises_), lister_(names_) {
  require_distinct_files(exercises_);
}

std::vector<Submission> Intake::read_class(const fs::path& source) {
  const bool is_packed = !fs::is_directory(source);
  Listing listing;
  if (is_packed) {
    require_readable(source);
    Allowance allowance(kMostDownloadMebibytes, kMostDownloadEntries);
    try {
      listing = lister_.list_archive(source, allowance);
    } catch (const Error& problem) {
      throw Error("'{}' is refused: {}", source.string(), problem.what());
    }
  } else if (fs::exists(source / kStoreName)) {
    throw Error("'{}' is one student's lab folder; name a folder that holds one for each student",
                source.string());
  } else {
    listing = lister_.list_folder(source);
  }
  Roster roster = roster_of(std::move(listing), names_, is_packed);
  if (roster.hand_ins.empty()) {
    throw Error(
        "no students in '{}'; it must hold a folder or a zip for each, or be a download "
        "from Canvas or Moodle",
        source.string());
  }
  strays_ = std::move(roster.strays);
  std::vector<Submission> submissions;
  submissions.reserve(roster.hand_ins.size());
  for (HandIn& hand_in : roster.hand_ins) submissions.push_back(sort_out(std::move(hand_in)));
  return submissions;
}

Submission Intake::read_one(const fs::path& folder) {
  return sort_out({{}, lister_.list_folder(folder)});
}

// Adds what each archive holds, as if it were a folder. One that is refused adds nothing.
void Intake::open_archives(Listing& entries, Allowance& allowance, int depth) {
  Listing unpacked;
  for (Entry& archive : entries) {
    if (archive.content.empty() || !is_archive_name(archive.path)) continue;
    try {
      if (depth == kMostNestedArchives) throw Error("it lies inside {} other archives", depth);
      if (fs::file_size(archive.content) > kMostStudentMebibytes << 20U) {
        throw Error("it is larger than the limit of {} MiB", kMostStudentMebibytes);
      }
      Listing inside = lister_.list_archive(archive.content, allowance);
      open_archives(inside, allowance, depth + 1);
      for (Entry& entry : inside) {
        entry.path = archive.path + '/' + entry.path;
        entry.version = archive.version;
        unpacked.push_back(std::move(entry));
      }
      archive.is_folder = true;
    } catch (const Error& problem) {
      archive.obstacle = fmt::format("is refused: {}", problem.what());
    }
  }
  std::move(unpacked.begin(), unpacked.end(), std::back_inserter(entries));
}

Submission Intake::sort_out(HandIn hand_in) {
  Allowance allowance(kMostStudentMebibytes, kMostStudentEntries);
  open_archives(hand_in.entries, allowance, 0);

  Submission submission{std::move(hand_in.student), {}};
  Student& student = submission.student;
  std::map<std::string, Candidates> candidates;
  Candidates unknown;
  for (const Entry& entry : hand_in.entries) {
    const auto meant = entry.is_folder ? std::vector<std::string>() : names_.meant_by(entry.name());
    for (const std::string& file : meant) candidates[file].push_back(&entry);
    if (!meant.empty()) continue;
    if (entry.obstacle.empty()) {
      if (!entry.is_folder) unknown.push_back(&entry);
    } else if (student.notes.size() < kMostNotes) {
      student.notes.push_back(fmt::format("'{}' {}", entry.path, entry.obstacle));
    }
  }
  if (candidates.empty() && !unknown.empty()) {
    student.notes.push_back("no exercise has a file like " + quoted_paths(unknown));
  }
  for (const Exercise* exercise : exercises_) {
    for (const std::string& file : exercise->files) {
      if (candidates.count(file) == 0) continue;
      submission.picks[file] = pick_among(candidates.at(file), *exercise, file, student);
    }
  }
  return submission;
}

Selection labs_handed_in(const Course& course, const std::vector<Submission>& submissions) {
  std::set<std::string> files;
  for (const Submission& submission : submissions) {
    for (const auto& [file, pick] : submission.picks) files.insert(file);
  }
  const auto is_handed_in = [&](const Exercise& exercise) {
    return std::any_of(exercise.files.begin(), exercise.files.end(),
                       [&](const std::string& file) { return files.count(file) != 0; });
  };
  Selection chosen;
  for (const Lab& lab : course.labs()) {
    if (std::none_of(lab.exercises.begin(), lab.exercises.end(), is_handed_in)) continue;
    for (const Exercise& exercise : lab.exercises) chosen.push_back(&exercise);
  }
  return chosen;
}

}  // namespace pitfalls
