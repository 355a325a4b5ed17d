#include "grade/roster.h"

#include <re2/re2.h>

#include <set>
#include <tuple>

#include "base/error.h"
#include "grade/owners.h"
#include "grade/report_text.h"
#include "grade/wrapping.h"

namespace pitfalls {
namespace {

using NameAndId = std::pair<std::string, std::string>;

// Files whose names Canvas could have given to one student's uploads.
struct Uploads {
  std::vector<std::string> paths;
  std::set<std::uint64_t> attachments;
  // Each copy's name, by the course's file. "" is for archives.
  std::map<std::string, std::vector<std::string>> copies;

  template <typename Test>
  [[nodiscard]] bool has_copies_that(Test passes) const {
    return std::any_of(copies.begin(), copies.end(), [&](const auto& of_a_file) {
      return of_a_file.second.size() > 1 && passes(of_a_file.first, of_a_file.second);
    });
  }

  // As alice.zip and bob.zip, but not brighten.cu and brighten_old.cu.
  [[nodiscard]] bool are_named_apart() const {
    return has_copies_that([](const std::string& file, const std::vector<std::string>& names) {
      std::set<std::string> own;
      for (const std::string& name : names) {
        if (!names_a_backup(name, file)) own.insert(upload_name(name));
      }
      own.erase(lower_case(file));
      return own.size() > 1;
    });
  }

  [[nodiscard]] bool are_dated() const {
    static const RE2 date(R"(20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(\d{4}|\d{6})?)");
    return std::all_of(attachments.begin(), attachments.end(), [](std::uint64_t number) {
      return RE2::FullMatch(std::to_string(number), date);
    });
  }

  // Whether only their numbers differ, and these may be students', as in ece408_2023_1001_lab.zip.
  [[nodiscard]] bool may_be_numbered_by_student(const std::string& owner) const {
    const bool may_be_a_course = owner.find_first_of("0123456789") != std::string::npos;
    return has_copies_that([&](const std::string&, const std::vector<std::string>& names) {
      const bool are_alike = std::set(names.begin(), names.end()).size() == 1;
      return may_be_a_course || (are_alike && are_dated());
    });
  }
};

std::map<NameAndId, Uploads> canvas_uploads(const Listing& listing, const FileNames& names) {
  std::map<NameAndId, Uploads> by_owner;
  for (const Entry& entry : listing) {
    const std::optional<Owner> owner = service_owner(entry);
    if (!owner || owner->service != Service::kCanvas || entry.content.empty()) continue;
    Uploads& uploads = by_owner[{owner->name, owner->id}];
    uploads.paths.push_back('\'' + entry.path + '\'');
    uploads.attachments.insert(owner->version);
    const std::string& name = owner->own_path;
    if (is_archive_name(name)) uploads.copies[""].push_back(name);
    for (const std::string& file : names.meant_by(name)) uploads.copies[file].push_back(name);
  }
  return by_owner;
}

// Those who only seem to be students on Canvas, as "praktikum" in praktikum_3_20231001_alice.zip.
std::set<NameAndId> false_canvas_owners(const Listing& listing, const FileNames& names) {
  std::set<NameAndId> owners;
  std::vector<std::string> in_doubt;
  bool is_from_canvas = false;
  for (const auto& [owner, uploads] : canvas_uploads(listing, names)) {
    // Canvas gives each file a number of its own, and that is no date.
    if (uploads.are_named_apart() && (uploads.attachments.size() == 1 || uploads.are_dated())) {
      owners.insert(owner);
    } else if (uploads.are_named_apart() || uploads.may_be_numbered_by_student(owner.first)) {
      in_doubt = uploads.paths;
    } else {
      is_from_canvas = true;
    }
  }
  if (!is_from_canvas && !in_doubt.empty()) {
    throw Error(
        "it is ambiguous whether {} are one student's uploads to Canvas, or the work of several; "
        "put each student's files in a folder of their own",
        first_few(in_doubt));
  }
  return owners;
}

// A hidden folder is a student's only if there is work in it.
std::set<std::string> names_with_work(const Listing& listing) {
  std::set<std::string> names;
  for (const Entry& entry : listing) {
    if (!looks_like_work(entry)) continue;
    if (const std::optional<Owner> owner = plain_owner(entry)) names.insert(owner->name);
  }
  return names;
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
  listing = without_wrapping(std::move(listing), names, is_packed, roster.strays);
  const std::set<NameAndId> false_owners = false_canvas_owners(listing, names);
  const std::set<std::string> with_work = names_with_work(listing);
  if (with_work.size() > 1 &&
      std::all_of(with_work.begin(), with_work.end(),
                  [&](const std::string& name) { return names.is_course_folder(name); })) {
    throw Error(
        "the folders {} are named after exercises or labs; there must be one for each student",
        first_few({with_work.begin(), with_work.end()}));
  }
  std::map<std::tuple<std::string, std::string, std::string>, HandIn> by_name;
  for (Entry& entry : listing) {
    std::optional<Owner> owner = service_owner(entry);
    if (!owner || false_owners.count({owner->name, owner->id}) != 0) {
      owner = plain_owner(entry);
      if (owner && is_hidden(owner->name) && with_work.count(owner->name) == 0) owner.reset();
    }
    if (!owner) {
      roster.strays.push_back(std::move(entry));
      continue;
    }
    HandIn& hand_in = by_name[{lower_case(owner->name), owner->name, owner->id}];
    hand_in.student.name = valid_utf8(owner->name.empty() ? owner->id : owner->name);
    hand_in.student.id = owner->id;
    hand_in.student.service = owner->service;
    hand_in.student.is_late = hand_in.student.is_late || owner->is_late;
    entry.is_hidden = owner->own_path != entry.path && is_hidden(owner->own_path);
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
