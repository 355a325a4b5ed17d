#pragma once

#include <string>
#include <vector>

namespace pitfalls {

// Which of `names`, which must not be empty, the user most likely meant.
std::string nearest(const std::vector<std::string>& names, std::string typed);

}  // namespace pitfalls
