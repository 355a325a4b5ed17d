#include "grade/owners.h"

#include <re2/re2.h>

#include <tuple>

namespace pitfalls {
namespace {

bool is_loose(const Entry& entry) { return !entry.is_folder && !contains(entry.path, "/"); }

std::optional<Owner> moodle_owner(const Entry& entry) {
  // Students who are in no group hand in as a group with no id.
  static const RE2 form(R"((?s)([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+_?/?(.*))", RE2::Latin1);
  Owner owner;
  if (!RE2::FullMatch(entry.path, form, &owner.name, &owner.id, &owner.own_path)) return {};
  owner.service = Service::kMoodle;
  return owner;
}

// As "lab" in lab_3_20231001_alice.zip. With a number, as "lab3", it may be a group on Canvas.
bool names_an_assignment(const std::string& name) {
  static const RE2 assignment(
      R"((?:[a-z]+[-_ ]?\d+[-_ ]|cuda[-_ ]?)?)"
      R"((?:labs?|hw|homework|assignment|project|exercise|mp|week|submission))",
      RE2::Latin1);
  return RE2::FullMatch(lower_case(name), assignment);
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
                        &owner.own_path) ||
        names_an_assignment(owner.name)) {
      continue;
    }
    owner.service = Service::kCanvas;
    owner.is_late = !late.empty();
    if (!attachment.empty()) owner.version = std::stoull(attachment);
    return owner;
  }
  return {};
}

}  // namespace

std::optional<Owner> service_owner(const Entry& entry) {
  // What macOS puts beside a student's file has the student's name in it.
  if (entry.is_litter && is_loose(entry) && starts_with(entry.path, "._")) return {};
  const std::optional<Owner> owner = moodle_owner(entry);
  return owner ? owner : canvas_owner(entry);
}

std::optional<Owner> plain_owner(const Entry& entry) {
  Owner owner;
  std::tie(owner.name, owner.own_path) = split_first(entry.path);
  if (!is_loose(entry)) return owner;
  if (entry.is_litter || !(is_archive_name(entry.path) || is_foreign_archive_name(entry.path))) {
    return {};
  }
  fs::path stem = fs::path(entry.path).stem();
  if (lower_case(stem.extension()) == ".tar") stem = stem.stem();
  owner.name = stem;
  owner.own_path = entry.path;
  return owner;
}

bool looks_like_work(const Entry& entry) {
  if (entry.is_folder || entry.is_litter) return false;
  return !entry.content.empty() || is_cuda_name(entry.name()) ||
         is_foreign_archive_name(entry.path) || fs::path(entry.path).extension() == ".cpp";
}

std::pair<std::string, std::string> split_first(const std::string& path) {
  const size_t slash = path.find('/');
  return {path.substr(0, slash), slash == std::string::npos ? "" : path.substr(slash + 1)};
}

}  // namespace pitfalls
