#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace pitfalls {

// Something the user can put right. The command prints its one line and exits 2.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> message, Args&&... args)
      : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)) {}
};

}  // namespace pitfalls
