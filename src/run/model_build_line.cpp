#include "run/model_build_line.h"

#include <algorithm>

#include "base/shell.h"
#include "base/text.h"

namespace pitfalls {

std::string model_build_line(const std::string& build_line, const std::string& wrapper) {
  std::vector<std::string> words = shell_words(build_line);
  for (auto call = words.begin(); call != words.end();) {
    const auto end = std::find(call, words.end(), "&&");
    if (*call == "nvcc") {
      *call = shell_quoted(wrapper);
    } else if (*call == "g++" && std::find(call, end, "-c") == end) {
      *call = shell_quoted(wrapper) + " --no-device-link";
    }
    call = end == words.end() ? end : end + 1;
  }
  return join(words, " ");
}

}  // namespace pitfalls
