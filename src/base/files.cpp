#include "base/files.h"

#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "base/error.h"

namespace pitfalls {

void require_readable(const fs::path& file) {
  if (access(file.c_str(), R_OK) != 0) {
    throw Error("cannot read '{}': {}", file.string(), std::generic_category().message(errno));
  }
  if (!fs::is_regular_file(file)) {
    throw Error("cannot read '{}': it is {}", file.string(),
                fs::is_directory(file) ? "a folder" : "not a regular file");
  }
}

std::string read_bytes(const fs::path& file) {
  require_readable(file);
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

std::string read_text(const fs::path& file) { return plain_text(read_bytes(file)); }

void write_text(const fs::path& file, std::string_view text) {
  std::ofstream stream(file, std::ios::binary);
  if (!(stream << text << std::flush)) {
    throw Error("cannot write '{}': {}", file.string(), std::generic_category().message(errno));
  }
}

fs::path draft_of(const fs::path& file) {
  return file.parent_path() / fmt::format(".{}.{}.tmp", file.filename().string(), getpid());
}

void write_text_atomically(const fs::path& file, std::string_view text) {
  const fs::path draft = draft_of(file);
  write_text(draft, text);
  fs::rename(draft, file);
}

bool make_folder(const fs::path& folder) {
  std::error_code problem;
  const bool is_new = fs::create_directories(folder, problem);
  if (problem) throw Error("cannot make the folder '{}': {}", folder.string(), problem.message());
  return is_new;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code missing;
  for (const fs::path& entry : fs::directory_iterator(folder, missing)) {
    if (!starts_with(entry.filename().native(), ".")) entries.push_back(entry);
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

bool is_within(const fs::path& entry, const fs::path& folder) {
  const fs::path rest = entry.lexically_relative(folder);
  return !rest.empty() && *rest.begin() != "..";
}

fs::path command_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

}  // namespace pitfalls
