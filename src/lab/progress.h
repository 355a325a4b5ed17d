#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/files.h"
#include "lab/judgement.h"

namespace pitfalls {

struct ExerciseProgress {
  std::optional<Status> status;   // Of the last check.
  std::uint64_t fingerprint = 0;  // Of the files that it checked.
  size_t hints_shown = 0;
};

struct Progress {
  std::map<std::string, ExerciseProgress> exercises;
  std::string last_checked;
};

// Throws Error, in words for a student, if nothing can be saved in this part of a lab folder.
void require_writable_folder(const fs::path& folder);

// `store` is a lab folder's .pitfalls. Both throw Error for a file that is damaged or too new.

Progress read_progress(const fs::path& store);

// Safe against a kill at any moment, and against a `watch` in another terminal.
void update_progress(const fs::path& store, const std::function<void(Progress&)>& change);

}  // namespace pitfalls
