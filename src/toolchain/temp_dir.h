#pragma once

#include <cstdint>
#include <string>

#include "base/files.h"

namespace pitfalls {

// Owns a new private folder under TMPDIR, and removes it with all that it holds.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// Why a temporary file of this size cannot be written just now, or nothing.
std::string lack_of_temporary_room(std::uint64_t bytes);

}  // namespace pitfalls
