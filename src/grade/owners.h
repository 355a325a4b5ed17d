#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "grade/listing.h"
#include "grade/marks.h"

namespace pitfalls {

// Whose an entry is, as far as its own name tells.
struct Owner {
  std::string name;
  std::string id;
  Service service = Service::kNone;
  bool is_late = false;
  std::uint64_t version = 0;
  std::string own_path;  // What is left of the entry's path.
};

// By the names that Canvas and Moodle give.
std::optional<Owner> service_owner(const Entry& entry);

// By its first folder, or by its name if it is an archive in no folder.
std::optional<Owner> plain_owner(const Entry& entry);

// Whether it is an answer or an archive, or may be a misnamed one.
bool looks_like_work(const Entry& entry);

// The first part of a path, and the others.
std::pair<std::string, std::string> split_first(const std::string& path);

}  // namespace pitfalls
