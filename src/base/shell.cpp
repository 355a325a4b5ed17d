#include "base/shell.h"

#include <re2/re2.h>

#include <cctype>

#include "base/text.h"

namespace pitfalls {

std::string shell_quoted(const std::string& text) {
  const bool is_plain = std::all_of(text.begin(), text.end(), [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           contains("_-./=:,+", {&letter, 1});
  });
  return is_plain && !text.empty() ? text : "'" + replace_all(text, "'", R"('\'')") + "'";
}

std::vector<std::string> shell_words(const std::string& line) {
  static const RE2 next_word(R"(\s*(&&|(?:[^\s"'\\&]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|\S))");
  std::vector<std::string> words;
  re2::StringPiece rest(line);
  for (std::string word; RE2::Consume(&rest, next_word, &word);) words.push_back(word);
  return words;
}

}  // namespace pitfalls
