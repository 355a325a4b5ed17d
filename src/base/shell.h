#pragma once

#include <string>
#include <vector>

namespace pitfalls {

// One word of a shell line, in quotes if it needs them.
std::string shell_quoted(const std::string& text);

// Splits a shell line at white space outside quotes. Each word keeps its quotes.
std::vector<std::string> shell_words(const std::string& line);

}  // namespace pitfalls
