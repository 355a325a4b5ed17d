#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace pitfalls {

// Major, minor, patch; a bound may stop early.
using Version = std::vector<int>;

inline Version parse_version(std::string_view dotted) {
  Version version;
  for (const std::string& number : split_lines(replace_all(dotted, ".", "\n"))) {
    version.push_back(std::stoi(number));
  }
  return version;
}

}  // namespace pitfalls
