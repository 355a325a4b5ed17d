#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grade/marks.h"

namespace pitfalls {

// All that a mark depends on. While it stays the same, the mark stands.
struct MarkKey {
  std::uint64_t seed = 0;
  std::uint64_t answer = 0;
  std::uint64_t definition = 0;
};

// The folder that grading writes to. Threads and shards may share it, and be killed at any moment.
// Whatever reads throws Error for a file of a later release.
class GradeFolder {
 public:
  static bool is_one(const fs::path& folder);

  // Makes it one if it is missing or empty. Throws Error if it is anything else of the user's, or
  // if it was started with another seed.
  static GradeFolder open_or_make(const fs::path& folder, std::optional<std::uint64_t> seed);

  // Throws Error unless it is one.
  explicit GradeFolder(fs::path folder);

  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  // A mark with no key is never reused.
  void put_mark(const Student& student, const std::string& exercise, const Mark& mark,
                const std::optional<MarkKey>& key) const;
  [[nodiscard]] bool has_mark(const Student& student, const std::string& exercise,
                              const MarkKey& key) const;
  [[nodiscard]] Mark mark(const Student& student, const std::string& exercise) const;

  // From now until it puts its sheet, the shard counts as unfinished.
  void begin(const Shard& shard) const;
  void put_sheet(const Sheet& sheet) const;
  [[nodiscard]] std::vector<Sheet> sheets() const;

 private:
  [[nodiscard]] fs::path mark_file(const Student& student, const std::string& exercise) const;
  [[nodiscard]] fs::path sheet_folder() const;

  fs::path path_;
  std::uint64_t seed_ = 0;
};

}  // namespace pitfalls
