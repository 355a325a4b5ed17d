#include "grade/listing.h"

#include <unistd.h>

#include <set>

#include "base/error.h"
#include "grade/grade_folder.h"
#include "lab/answer.h"
#include "toolchain/interrupt.h"

namespace pitfalls {
namespace {

constexpr const char* kNoPlainFile = "is a link or a special file, and so is not read";

std::string unreadable(const std::error_code& problem) {
  return fmt::format("cannot be read ({})", problem.message());
}

Entry entry_at(const std::string& path) {
  Entry entry;
  entry.origin = entry.path = path;
  entry.is_hidden = is_hidden(path);
  return entry;
}

// The path as far as its first part that is litter. Empty if none is.
std::string litter_in(const fs::path& path) {
  fs::path start;
  for (const fs::path& part : path) {
    start /= part;
    if (is_litter(part)) return start;
  }
  return "";
}

}  // namespace

Listing Lister::list_folder(const fs::path& folder) const {
  Listing listing;
  if (const std::error_code problem = add_folder(folder, "", listing)) {
    throw Error("cannot read '{}': {}", folder.string(), problem.message());
  }
  return listing;
}

std::error_code Lister::add_folder(const fs::path& folder, const std::string& prefix,
                                   Listing& listing) const {
  throw_if_interrupted();
  std::error_code problem;
  std::vector<fs::path> children;
  for (fs::directory_iterator child(folder, problem), end; child != end; child.increment(problem)) {
    children.push_back(*child);
  }
  std::sort(children.begin(), children.end());
  for (const fs::path& child : children) {
    Entry entry = entry_at(prefix + child.filename().string());
    std::error_code failure;
    const fs::file_status status = fs::symlink_status(child, failure);
    if (is_litter(child.filename()) || (prefix.empty() && GradeFolder::is_one(child))) {
      entry.is_litter = true;
    } else if (fs::is_directory(status)) {
      entry.is_folder = true;
      failure = add_folder(child, entry.path + '/', listing);
    } else if (!fs::is_regular_file(status)) {
      entry.obstacle = kNoPlainFile;
    } else if (access(child.c_str(), R_OK) != 0) {
      failure.assign(errno, std::generic_category());
    } else if (names_.is_wanted(child.filename())) {
      entry.content = child;
    }
    if (failure) entry.obstacle = unreadable(failure);
    listing.push_back(std::move(entry));
  }
  return problem;
}

Listing Lister::list_archive(const fs::path& file, Allowance& allowance) {
  Listing listing;
  std::set<std::string> all_litter;
  read_archive(file, allowance, [&](const fs::path& name, EntryKind kind, const Unpack& unpack) {
    if (const std::string litter = litter_in(name); !litter.empty()) {
      if (all_litter.insert(litter).second) listing.emplace_back(entry_at(litter)).is_litter = true;
      return;
    }
    Entry& entry = listing.emplace_back(entry_at(name));
    entry.is_folder = kind == EntryKind::kFolder;
    if (kind == EntryKind::kOther) entry.obstacle = kNoPlainFile;
    if (kind != EntryKind::kFile || !names_.is_wanted(entry.name())) return;
    entry.content = scratch() / std::to_string(unpacked_++);
    // One byte past its limit is enough to have it refused later.
    unpack(entry.content,
           1 + (is_archive_name(entry.name()) ? kMostStudentMebibytes << 20U : kMostAnswerBytes));
  });
  return listing;
}

}  // namespace pitfalls
