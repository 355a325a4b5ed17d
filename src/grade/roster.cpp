#include "grade/roster.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <optional>
#include <set>
#include <tuple>

#include "grade/report_text.h"

namespace pitfalls {
namespace {

struct Owner {
  std::string name;
  std::string id;
  bool is_late = false;
  std::uint64_t version = 0;
  std::string own_path;  // What is left of the entry's path.
};

// The first part of a path, and the others.
std::pair<std::string, std::string> split_first(const std::string& path) {
  const size_t slash = path.find('/');
  return {path.substr(0, slash), slash == std::string::npos ? "" : path.substr(slash + 1)};
}

bool is_loose(const Entry& entry) { return !entry.is_folder && !contains(entry.path, "/"); }

std::optional<Owner> moodle_owner(const Entry& entry) {
  // Students who are in no group hand in as a group with no id.
  static const RE2 form(R"((?s)([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+_?/?(.*))", RE2::Latin1);
  Owner owner;
  if (!RE2::FullMatch(entry.path, form, &owner.name, &owner.id, &owner.own_path)) return {};
  return owner;
}

std::optional<Owner> canvas_owner(const Entry& entry) {
  static const std::string upload = R"(_(?:(\d{1,19})_(.+)|(?:text|link)\.html))";
  static const RE2 anonymous(R"((?s)()(LATE_)?(anon_[[:alnum:]]{5}))" + upload, RE2::Latin1);
  static const RE2 named(R"((?s)(.*?)_(LATE_|late_)?(\d+))" + upload, RE2::Latin1);
  if (!is_loose(entry)) return {};
  for (const RE2* form : {&anonymous, &named}) {
    Owner owner;
    std::string late;
    std::string attachment;
    if (!RE2::FullMatch(entry.path, *form, &owner.name, &late, &owner.id, &attachment,
                        &owner.own_path)) {
      continue;
    }
    owner.is_late = !late.empty();
    if (!attachment.empty()) owner.version = std::stoull(attachment);
    return owner;
  }
  return {};
}

std::optional<Owner> service_owner(const Entry& entry) {
  const std::optional<Owner> owner = moodle_owner(entry);
  return owner ? owner : canvas_owner(entry);
}

std::optional<Owner> owner_of(const Entry& entry) {
  if (std::optional<Owner> owner = service_owner(entry)) return owner;
  Owner owner;
  std::tie(owner.name, owner.own_path) = split_first(entry.path);
  if (!is_loose(entry)) return owner;
  if (!is_archive_name(entry.path)) return {};
  fs::path stem = fs::path(entry.path).stem();
  if (stem.extension() == ".tar") stem = stem.stem();
  owner.name = stem;
  owner.own_path = entry.path;
  return owner;
}

// What the listing's only folder holds. Nothing if there are students beside it.
Listing inside_only_folder(const Listing& listing) {
  std::set<std::string> folders;
  Listing inside;
  for (const Entry& entry : listing) {
    if (!owner_of(entry)) continue;
    const auto [first, rest] = split_first(entry.path);
    folders.insert(first);
    if (folders.size() > 1 || service_owner(entry)) return {};
    if (!rest.empty()) inside.emplace_back(entry).path = rest;
  }
  return inside;
}

// Or is it the work of a class's only student?
bool is_class(const Listing& listing, const FileNames& names, size_t least_students) {
  std::set<std::string> with_work;
  for (const Entry& entry : listing) {
    if (service_owner(entry)) return true;
    if (entry.content.empty()) continue;
    const std::optional<Owner> owner = owner_of(entry);
    if (!owner) continue;
    if (names.is_course_folder(owner->name)) return false;
    with_work.insert(owner->name);
  }
  return with_work.size() >= least_students;
}

Listing without_wrapping(Listing listing, const FileNames& names, bool is_packed) {
  constexpr int kMostWrappers = 4;
  Listing inside = inside_only_folder(listing);
  for (int depth = 0; depth < kMostWrappers && !inside.empty(); ++depth) {
    if (is_class(inside, names, is_packed && depth == 0 ? 1 : 2)) listing = inside;
    inside = inside_only_folder(inside);
  }
  return listing;
}

std::string slug_of(const Student& student) {
  constexpr size_t kMostBytes = 100;
  static const RE2 unsafe(R"([^\pL\pM\pN_-]+)");
  static const RE2 edges("^[_-]+|[_-]+$");
  static const RE2 windows_device(R"((?i)con|prn|aux|nul|(com|lpt)\d)");
  std::string slug = valid_utf8(student.name.substr(0, kMostBytes));
  if (student.id != student.name) slug += '_' + student.id.substr(0, kMostBytes);
  RE2::GlobalReplace(&slug, unsafe, "_");
  RE2::GlobalReplace(&slug, edges, "");
  return slug.empty() || RE2::FullMatch(slug, windows_device) ? "student" + slug : slug;
}

}  // namespace

Roster roster_of(Listing listing, const FileNames& names, bool is_packed) {
  Roster roster;
  std::map<std::tuple<std::string, std::string, std::string>, HandIn> by_name;
  for (Entry& entry : without_wrapping(std::move(listing), names, is_packed)) {
    const std::optional<Owner> owner = owner_of(entry);
    if (!owner) {
      roster.strays.push_back(entry.path + (entry.obstacle.empty() ? "" : ' ' + entry.obstacle));
      continue;
    }
    HandIn& hand_in = by_name[{lower_case(owner->name), owner->name, owner->id}];
    hand_in.student.name = valid_utf8(owner->name.empty() ? owner->id : owner->name);
    hand_in.student.id = owner->id;
    hand_in.student.is_late = hand_in.student.is_late || owner->is_late;
    if (!owner->own_path.empty()) entry.path = owner->own_path;
    entry.version = owner->version;
    hand_in.entries.push_back(std::move(entry));
  }
  std::set<std::string> taken;  // In lower case, for the file systems of Windows and macOS.
  for (auto& [key, hand_in] : by_name) {
    const std::string plain = slug_of(hand_in.student);
    std::string& slug = hand_in.student.slug = plain;
    for (int copy = 2; !taken.insert(lower_case(slug)).second; ++copy) {
      slug = fmt::format("{}-{}", plain, copy);
    }
    roster.hand_ins.push_back(std::move(hand_in));
  }
  return roster;
}

}  // namespace pitfalls
