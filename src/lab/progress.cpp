#include "lab/progress.h"

#include <fcntl.h>
#include <sys/file.h>

#include "lab/stored_json.h"
#include "toolchain/descriptor.h"

namespace pitfalls {
namespace {

constexpr int kProgressFormat = 1;
constexpr const char* kProgressFile = "progress.json";

Progress parse_progress(const nlohmann::json& stored) {
  Progress progress;
  progress.last_checked = stored.at("last_checked");
  for (const auto& [name, entry] : stored.at("exercises").items()) {
    ExerciseProgress& exercise = progress.exercises[name];
    exercise.hints_shown = entry.at("hints_shown");
    if (entry.at("status").is_null()) continue;
    exercise.status = status_named(entry.at("status").get<std::string>());
    exercise.fingerprint = entry.at("fingerprint");
  }
  return progress;
}

}  // namespace

void require_writable_folder(const fs::path& folder) {
  if (access(folder.c_str(), W_OK) == 0) return;
  throw Error("the folder '{}' is read-only; make it writable, or work in a copy of the lab folder",
              folder.string());
}

Progress read_progress(const fs::path& store) {
  if (!fs::exists(store / kProgressFile)) return {};
  return read_stored(store / kProgressFile, kProgressFormat,
                     "move it away to start the record afresh; your sources are not touched",
                     parse_progress);
}

void update_progress(const fs::path& store, const std::function<void(Progress&)>& change) {
  require_writable_folder(store);
  const Descriptor lock(open(store.c_str(), O_RDONLY | O_CLOEXEC), store.string());
  flock(lock.get(), LOCK_EX);
  Progress progress = read_progress(store);
  change(progress);
  nlohmann::json exercises = nlohmann::json::object();
  for (const auto& [name, exercise] : progress.exercises) {
    exercises[name] = {{"status", nullptr},
                       {"fingerprint", exercise.fingerprint},
                       {"hints_shown", exercise.hints_shown}};
    if (exercise.status) exercises[name]["status"] = name_of(*exercise.status);
  }
  write_stored(store / kProgressFile, kProgressFormat,
               {{"last_checked", progress.last_checked}, {"exercises", exercises}});
  // Closing is not enough: a build that another thread has just started shares the descriptor.
  flock(lock.get(), LOCK_UN);
}

}  // namespace pitfalls
