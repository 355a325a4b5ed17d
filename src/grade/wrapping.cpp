#include "grade/wrapping.h"

#include <map>
#include <set>

#include "grade/owners.h"

namespace pitfalls {
namespace {

// Moves what the listing's only folder holds out of it, and all else to `beside`.
// Returns false, and changes nothing, if there are students beside it.
bool open_only_folder(Listing& listing, Listing& beside) {
  std::set<std::string> owners;
  for (const Entry& entry : listing) {
    if (service_owner(entry)) return false;
    const std::string first = split_first(entry.path).first;
    if (plain_owner(entry) && (!is_hidden(first) || looks_like_work(entry))) owners.insert(first);
  }
  if (owners.size() != 1) return false;
  Listing inside;
  for (Entry& entry : listing) {
    const auto [first, rest] = split_first(entry.path);
    if (owners.count(first) == 0 || rest.empty()) {
      beside.push_back(std::move(entry));
    } else {
      inside.emplace_back(std::move(entry)).path = rest;
    }
  }
  listing = std::move(inside);
  return true;
}

// Or is it the work of a class's only student?
bool is_class(const Listing& listing, const FileNames& names, size_t least_students) {
  std::set<std::string> with_files;
  bool has_work = false;
  for (const Entry& entry : listing) {
    const bool is_work = looks_like_work(entry);
    if (is_work && service_owner(entry)) return true;
    const std::optional<Owner> owner = plain_owner(entry);
    if (!owner || entry.is_folder || (!is_work && is_hidden(owner->name))) continue;
    if (names.is_course_folder(owner->name)) {
      least_students = 2;
    } else if (!is_work_folder(owner->name)) {
      with_files.insert(owner->name);
      has_work = has_work || is_work;
    }
  }
  return has_work && with_files.size() >= least_students;
}

bool has_moodle_names(const Listing& listing) {
  return std::any_of(listing.begin(), listing.end(), [](const Entry& entry) {
    const std::optional<Owner> owner = service_owner(entry);
    return owner && owner->service == Service::kMoodle;
  });
}

// Such as a folder for each section of the course.
Listing without_download_folders(Listing listing, const FileNames& names, Listing& strays) {
  std::map<std::string, Listing> folders;
  for (const Entry& entry : listing) {
    const auto [first, rest] = split_first(entry.path);
    if (!rest.empty() && !service_owner(entry)) folders[first].emplace_back(entry).path = rest;
  }
  std::set<std::string> opened;
  Listing flat;
  for (auto& [folder, inside] : folders) {
    if (!has_moodle_names(inside) && !holds_a_download(inside, names)) continue;
    opened.insert(folder);
    std::move(inside.begin(), inside.end(), std::back_inserter(flat));
  }
  for (Entry& entry : listing) {
    const auto [first, rest] = split_first(entry.path);
    if (opened.count(first) == 0) {
      flat.push_back(std::move(entry));
    } else if (rest.empty()) {
      strays.push_back(std::move(entry));
    }
  }
  return flat;
}

}  // namespace

bool holds_a_download(const Listing& listing, const FileNames& names) {
  std::set<std::string> students;
  std::set<std::string> ids;
  for (const Entry& entry : listing) {
    const std::optional<Owner> owner = service_owner(entry);
    if (!owner || !names.is_wanted(fs::path(owner->own_path).filename())) continue;
    students.insert(owner->name);
    ids.insert(owner->id);
  }
  return students.size() > 1 && ids.size() > 1;
}

Listing without_wrapping(Listing listing, const FileNames& names, bool is_packed, Listing& strays) {
  constexpr int kMostWrappers = 8;
  Listing inside = listing;
  Listing beside;
  for (int depth = 0; depth < kMostWrappers && open_only_folder(inside, beside); ++depth) {
    if (!is_class(inside, names, is_packed && depth == 0 ? 1 : 2)) continue;
    listing = inside;
    std::move(beside.begin(), beside.end(), std::back_inserter(strays));
    beside.clear();
  }
  return without_download_folders(std::move(listing), names, strays);
}

}  // namespace pitfalls
