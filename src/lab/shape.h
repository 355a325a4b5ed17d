#pragma once

#include <string>
#include <vector>

namespace pitfalls {

struct Dimension {
  std::string name;  // A plural, such as "rows" or "letters_each".
  int length = 0;
};

// The lengths that an exercise's author has chosen for one case.
using Shape = std::vector<Dimension>;

}  // namespace pitfalls
