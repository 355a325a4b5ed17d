#include "catalog/text.h"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "catalog/error.h"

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

std::string plain_text(std::string_view bytes) {
  std::string text = replace_all(bytes, "\r\n", "\n");
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (starts_with(text, kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

std::string read_text(const fs::path& file) { return plain_text(read_bytes(file)); }

void write_text(const fs::path& file, std::string_view text) {
  std::ofstream stream(file, std::ios::binary);
  if (!(stream << text << std::flush)) {
    throw Error("cannot write '{}': {}", file.string(), std::generic_category().message(errno));
  }
}

void write_text_atomically(const fs::path& file, std::string_view text) {
  const fs::path draft =
      file.parent_path() / fmt::format(".{}.{}.tmp", file.filename().string(), getpid());
  write_text(draft, text);
  fs::rename(draft, file);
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

std::vector<std::string> split_lines(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const size_t end = std::min(text.find('\n'), text.size());
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::string trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return std::string(text.substr(first, text.find_last_not_of(kSpace) - first + 1));
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string shell_quoted(const std::string& text) {
  const bool is_plain = std::all_of(text.begin(), text.end(), [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           contains("_-./=:,+", {&letter, 1});
  });
  return is_plain && !text.empty() ? text : "'" + replace_all(text, "'", R"('\'')") + "'";
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string safe = replace_all(text, "\r\n", "\n");
  for (char& byte : safe) {
    const bool is_control = static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
    if (is_control && byte != '\n' && byte != '\t') byte = '?';
  }
  return safe;
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace pitfalls
