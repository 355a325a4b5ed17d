#pragma once

#include <string>
#include <vector>

#include "lab/answer.h"

namespace pitfalls {

// Why the answer fails before it is even built, or nothing.
std::string broken_rule(const Exercise& exercise, const Answer& answer);

// The words of the answer's .flags files.
std::vector<std::string> chosen_flags(const Answer& answer);

}  // namespace pitfalls
