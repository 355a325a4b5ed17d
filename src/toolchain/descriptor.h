#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <system_error>
#include <utility>

#include "base/error.h"

namespace pitfalls {

// Owns a file descriptor.
class Descriptor {
 public:
  // Takes the result of open() or the like, and throws Error about `what` if that failed.
  Descriptor(int number, std::string_view what) : number_(number) {
    if (number < 0) throw Error("cannot open {}: {}", what, std::generic_category().message(errno));
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

}  // namespace pitfalls
