#include "grade/intake.h"

#include <set>

#include "base/error.h"
#include "grade/report_text.h"
#include "grade/wrapping.h"
#include "lab/lab_folder.h"
#include "lab/verify.h"

namespace pitfalls {
namespace {

constexpr int kMostNestedArchives = 3;
constexpr size_t kMostNotes = 10;

// One student's entries, by what their names suggest.
struct Piles {
  std::map<std::string, Candidates> copies;      // By the course's file.
  std::map<std::string, Candidates> lookalikes;  // The same.
  Candidates unread;
  Candidates unknown;
};

Piles piles_of(const Listing& entries, const FileNames& names) {
  Piles piles;
  for (const Entry& entry : entries) {
    if (entry.is_litter) continue;
    const std::string name = entry.is_folder ? "" : entry.name();
    const std::vector<std::string> meant = names.meant_by(name);
    const std::vector<std::string> resembled = names.resembled_by(name);
    for (const std::string& file : meant) {
      (entry.is_hidden ? piles.lookalikes : piles.copies)[file].push_back(&entry);
    }
    if (entry.is_hidden || !meant.empty()) continue;
    for (const std::string& file : resembled) piles.lookalikes[file].push_back(&entry);
    if (!entry.obstacle.empty()) {
      piles.unread.push_back(&entry);
    } else if (!entry.is_folder && resembled.empty()) {
      piles.unknown.push_back(&entry);
    }
  }
  return piles;
}

// Files that are not read, but whose name or folder says that they belong to the exercise.
Candidates lookalikes_for(const Exercise& exercise, const Piles& piles,
                          const Candidates& unplaced) {
  Candidates found = those_that(
      [&](const Entry* entry) {
        return fs::path(entry->path).parent_path().filename() == exercise.name;
      },
      unplaced);
  for (const std::string& file : exercise.files) {
    if (piles.lookalikes.count(file) == 0) continue;
    for (const Entry* entry : piles.lookalikes.at(file)) {
      if (!has(found, entry)) found.push_back(entry);
    }
  }
  return found;
}

void pick_answer(const Exercise& exercise, const Piles& piles, const Candidates& unplaced,
                 Submission& submission) {
  Student& student = submission.student;
  bool has_file = false;
  bool has_work = false;
  for (const std::string& file : exercise.files) {
    if (piles.copies.count(file) == 0) continue;
    const Pick& pick = submission.picks[file] =
        pick_among(piles.copies.at(file), exercise, file, student);
    has_file = true;
    has_work = has_work || !pick.is_starter;
  }
  const Candidates lookalikes = lookalikes_for(exercise, piles, unplaced);
  const Candidates visible =
      those_that([](const Entry* one) { return !one->is_hidden; }, lookalikes);
  if (has_work && !visible.empty()) {
    student.notes.push_back(
        fmt::format("not read for {}: {}", exercise.name, quoted_paths(visible)));
  } else if (!has_work && !lookalikes.empty()) {
    submission.doubts[exercise.name] =
        fmt::format("{}{} may be the answer, but is read only as {}",
                    has_file ? "the starter is unchanged; " : "", quoted_paths(lookalikes),
                    join(exercise.files, " or "));
  } else if (!has_file && unplaced.empty() && piles.unread.empty()) {
    student.left_out.push_back(exercise.name);
  }
}

std::string fate_of(const Entry& entry, const Submission& submission, const FileNames& names) {
  if (entry.is_litter) return "ignored: left by a tool";
  if (entry.is_hidden) return "ignored: hidden";
  if (!entry.obstacle.empty()) return "not graded: it " + entry.obstacle;
  if (entry.is_folder) return "unpacked";
  const std::vector<std::string> meant = names.meant_by(entry.name());
  for (const std::string& file : meant) {
    const Pick& pick = submission.picks.at(file);
    if (!pick.problem.empty()) return "not graded: " + pick.problem;
    if (pick.content == entry.content) return "taken as " + file;
  }
  if (meant.empty()) return "not graded: no exercise asks for it";
  return fmt::format("not graded: '{}' was taken instead", submission.student.sources.at(meant[0]));
}

bool is_mere_folder(const Entry& entry) {
  return entry.is_folder && entry.content.empty() && entry.obstacle.empty();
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
  if (doubts.count(exercise.name) != 0) problems.push_back(doubts.at(exercise.name));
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
  strays_.clear();
  receipts_.clear();
  for (const Entry& stray : roster.strays) {
    if (is_mere_folder(stray)) continue;
    const bool is_ignored = stray.is_litter || (is_hidden(stray.path) && stray.content.empty());
    receipts_.push_back(
        {stray.origin, "",
         is_ignored ? "ignored: hidden, or left by a tool" : "not graded: nobody's"});
    if (is_ignored) continue;
    strays_.push_back(stray.origin + (stray.obstacle.empty() ? "" : ' ' + stray.obstacle));
  }
  if (roster.hand_ins.empty()) {
    throw Error(
        "no students in '{}'; it must hold a folder or a zip for each, or be a download "
        "from Canvas or Moodle{}",
        source.string(), strays_.empty() ? "" : " (nobody's: " + first_few(strays_) + ')');
  }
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
    if (archive.is_litter || archive.is_hidden || archive.is_folder) continue;
    if (is_foreign_archive_name(archive.path))
      archive.obstacle = "is no zip or tar file, and so is not read";
    if (archive.content.empty() || !is_archive_name(archive.path)) continue;
    try {
      if (depth == kMostNestedArchives) throw Error("it lies inside {} other archives", depth);
      if (fs::file_size(archive.content) > kMostStudentMebibytes << 20U) {
        throw Error("it is larger than the limit of {} MiB", kMostStudentMebibytes);
      }
      Listing inside = lister_.list_archive(archive.content, allowance);
      if (holds_a_download(inside, names_)) {
        throw Error("it is a download of several students' work; grade it by itself");
      }
      open_archives(inside, allowance, depth + 1);
      for (Entry& entry : inside) {
        entry.origin = archive.origin + '/' + entry.path;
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

  Submission submission{std::move(hand_in.student), {}, {}};
  Student& student = submission.student;
  const Piles piles = piles_of(hand_in.entries, names_);
  for (const Entry* entry : piles.unread) {
    if (student.notes.size() == kMostNotes) break;
    student.notes.push_back(fmt::format("'{}' {}", entry->path, entry->obstacle));
  }
  const Candidates unplaced = those_that(
      [&](const Entry* entry) {
        return is_cuda_name(entry->name()) && !names_.knows(entry->name());
      },
      piles.unknown);
  Candidates to_name = unplaced;
  if (piles.copies.empty()) {
    to_name = piles.unknown;
    // Until an exercise is chosen for grading, nobody reads the doubts about it.
    for (const auto& [file, entries] : piles.lookalikes) {
      if (!has(to_name, entries.front())) to_name.push_back(entries.front());
    }
  }
  if (!to_name.empty())
    student.notes.push_back("no exercise has a file like " + quoted_paths(to_name));
  for (const Exercise* exercise : exercises_) pick_answer(*exercise, piles, unplaced, submission);
  for (const Entry& entry : hand_in.entries) {
    if (is_mere_folder(entry)) continue;
    receipts_.push_back({entry.origin, name_and_id(student), fate_of(entry, submission, names_)});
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
