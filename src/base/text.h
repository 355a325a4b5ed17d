#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace pitfalls {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// With no byte-order mark and with LF line ends.
std::string plain_text(std::string_view bytes);

// A final newline ends the last line; it does not start another.
std::vector<std::string> split_lines(std::string_view text);
std::string trim(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// Of ASCII letters only.
std::string lower_case(std::string text);

// Makes foreign text safe for a terminal: control characters, but for newline and tab, become '?'.
std::string printable(std::string_view text);

// "1 pair", "8 pairs".
std::string counted(size_t count, std::string_view noun);

inline bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

template <typename Item>
bool has(const std::vector<Item>& items, const typename std::vector<Item>::value_type& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace pitfalls
