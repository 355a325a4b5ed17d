#include "grade/picking.h"

#include <map>
#include <set>

#include "base/error.h"
#include "grade/owners.h"
#include "grade/report_text.h"
#include "lab/answer.h"

namespace pitfalls {
namespace {

std::string text_of(const Entry* entry) { return plain_text(answer_in(entry->content)); }

bool all_agree(const Candidates& candidates) {
  return std::all_of(candidates.begin(), candidates.end(), [&](const Entry* entry) {
    return !entry->content.empty() && text_of(entry) == text_of(candidates.front());
  });
}

// The folder or archive that the student has handed it in with, or else the file itself.
std::string upload_of(const Entry* entry) { return upload_name(split_first(entry->path).first); }

// An upload replaces earlier ones of the same name, and no others.
Candidates newest_of(const Candidates& candidates) {
  std::map<std::string, std::uint64_t> newest;
  for (const Entry* entry : candidates) {
    std::uint64_t& version = newest[upload_of(entry)];
    version = std::max(version, entry->version);
  }
  return those_that(
      [&](const Entry* entry) { return entry->version == newest.at(upload_of(entry)); },
      candidates);
}

// One of the course's files, and how to tell work on it from what lies around.
class Wanted {
 public:
  Wanted(const Exercise& exercise, const std::string& file)
      : exercise_(exercise), file_(file), starter_(plain_text(starter_of(exercise).at(file))) {}

  [[nodiscard]] bool is_starter(const Entry* entry) const {
    return !entry->content.empty() && text_of(entry) == starter_;
  }

  [[nodiscard]] bool is_backup(const Entry* entry) const {
    return names_a_backup(entry->path, join({exercise_.lab, exercise_.name, file_}, " "));
  }

  // In the exercise's own folder, `lab check` has judged the file of the exact name. If the student
  // has worked on that one, the others beside it are drafts.
  [[nodiscard]] Candidates without_drafts(const Candidates& candidates) const {
    const auto folder_of = [](const Entry* entry) { return fs::path(entry->path).parent_path(); };
    std::set<fs::path> worked_in;
    for (const Entry* entry : candidates) {
      if (entry->name() == file_ && folder_of(entry).filename() == exercise_.name &&
          is_work(entry)) {
        worked_in.insert(folder_of(entry));
      }
    }
    return those_that(
        [&](const Entry* entry) {
          return entry->name() == file_ || worked_in.count(folder_of(entry)) == 0;
        },
        candidates);
  }

  // Backups and starters give way only to work under the file's own name.
  [[nodiscard]] Candidates without_leftovers(const Candidates& candidates) const {
    const Candidates kept = those_that(
        [&](const Entry* entry) { return !is_backup(entry) && !is_starter(entry); }, candidates);
    const bool has_work = std::any_of(kept.begin(), kept.end(), [&](const Entry* entry) {
      return upload_name(entry->name()) == upload_name(file_) && is_work(entry);
    });
    return has_work ? kept : candidates;
  }

 private:
  [[nodiscard]] bool is_work(const Entry* entry) const {
    return !entry->content.empty() && text_of(entry) != starter_;
  }

  const Exercise& exercise_;
  const std::string& file_;
  std::string starter_;
};

// Whether the copies lie in folders or archives that might each be a student's, as in a section's
// folder. "lab/" and "lab.zip" count as one.
bool may_be_of_several(const Candidates& candidates) {
  std::set<std::string> folders;
  for (const Entry* entry : candidates) {
    std::set<std::string> parts;
    for (const fs::path& part : fs::path(entry->path).parent_path()) {
      if (!is_work_folder(part)) parts.insert(fs::path(upload_name(part)).stem());
    }
    if (!parts.empty()) folders.insert(join({parts.begin(), parts.end()}, "/"));
  }
  return folders.size() > 1;
}

}  // namespace

std::string quoted_paths(const Candidates& entries) {
  std::vector<std::string> paths;
  for (const Entry* entry : entries) paths.push_back('\'' + entry->path + '\'');
  return first_few(paths);
}

std::string answer_in(const fs::path& file) {
  if (const auto bytes = read_answer_file(file)) return *bytes;
  throw Error("cannot read '{}'", file.string());
}

Pick pick_among(const Candidates& candidates, const Exercise& exercise, const std::string& file,
                Student& student) {
  const Wanted wanted(exercise, file);
  const Candidates newest = newest_of(candidates);
  const Candidates finished = wanted.without_drafts(newest);
  const Candidates best = wanted.without_leftovers(finished);
  for (const Entry* entry : best) {
    if (!entry->obstacle.empty()) return {"", fmt::format("'{}' {}", entry->path, entry->obstacle)};
  }
  if (!all_agree(best)) {
    return {"", fmt::format("{} is ambiguous: {} differ", file, quoted_paths(best))};
  }
  const Entry* chosen = best.front();
  const auto note = [&](const std::string& why) {
    student.notes.push_back(fmt::format("'{}' was graded, {}", chosen->path, why));
  };
  if (best.size() < finished.size() && !all_agree(finished)) {
    note("and not " +
         quoted_paths(those_that([&](const Entry* entry) { return !has(best, entry); }, finished)));
  } else if (newest.size() < candidates.size() && !all_agree(candidates)) {
    note("as the newest upload of " + file);
  } else if (may_be_of_several(best)) {
    note(fmt::format("and {} were taken for copies by one student", quoted_paths(best)));
  } else if (best.size() == 1 && wanted.is_backup(chosen)) {
    note("though its name suggests a backup");
  }
  student.sources[file] = chosen->path;
  return {chosen->content, "", wanted.is_starter(chosen)};
}

}  // namespace pitfalls
