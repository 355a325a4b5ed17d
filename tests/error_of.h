#pragma once

#include <functional>
#include <string>

#include "base/error.h"

namespace pitfalls {

// The message of the Error that `action` throws.
inline std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& problem) {
    return problem.what();
  }
  return "nothing was thrown";
}

}  // namespace pitfalls
