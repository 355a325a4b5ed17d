#pragma once

#include <string>
#include <vector>

#include "lab/answer.h"

namespace pitfalls {

// "Thrust" or "CUB" if the answer may have that library do its work, and otherwise nothing.
// `headers` are the compilers' files that its build has read. An #include alone is no use.
std::string library_used(const Answer& answer, const std::vector<fs::path>& headers);

}  // namespace pitfalls
