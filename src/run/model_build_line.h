#pragma once

#include <string>

namespace pitfalls {

// A program's build line, with pitfalls-cpu-build in nvcc's place. `wrapper` is its path. Where g++
// links, the wrapper does so too, because only it can add the model's runtime.
std::string model_build_line(const std::string& build_line, const std::string& wrapper);

}  // namespace pitfalls
