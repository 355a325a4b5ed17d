#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grade/archive.h"
#include "grade/file_names.h"
#include "toolchain/temp_dir.h"

namespace pitfalls {

// All of one student's archives together.
constexpr std::uint64_t kMostStudentMebibytes = 64;
constexpr std::uint64_t kMostStudentEntries = 10'000;

// Something that a folder or an archive holds.
struct Entry {
  std::string path;  // With '/' between its parts. A string is far smaller than an fs::path.
  std::string
      origin;  // Its path in the download, which stays when `path` loses the student's name.
  bool is_folder = false;
  bool is_litter = false;  // What it holds is not listed.
  bool is_hidden = false;
  std::string content;        // The file that holds its bytes, if it is an answer or an archive.
  std::string obstacle;       // Why it is not read, such as "is a link".
  std::uint64_t version = 0;  // Canvas's attachment id, which grows with time.

  [[nodiscard]] std::string name() const { return path.substr(path.rfind('/') + 1); }
};

using Listing = std::vector<Entry>;

// Lists folders and archives alike, without opening litter or following links.
class Lister {
 public:
  explicit Lister(const FileNames& names) : names_(names) {}

  [[nodiscard]] Listing list_folder(const fs::path& folder) const;

  // Unpacks only answers and archives, under names of our own. They last as long as we do.
  Listing list_archive(const fs::path& file, Allowance& allowance);

  [[nodiscard]] const fs::path& scratch() const { return scratch_.path(); }

 private:
  std::error_code add_folder(const fs::path& folder, const std::string& prefix,
                             Listing& listing) const;

  const FileNames& names_;
  TempDir scratch_;
  size_t unpacked_ = 0;
};

}  // namespace pitfalls
