#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "cpu_model/ptx/module.h"

namespace cuda_model::ptx {

struct ParseError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Cuts PTX into words, numbers, strings and signs. An instruction's name, dots and all, is one word.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) { advance(); }

  // Empty at the end.
  std::string_view peek() const { return token_; }
  std::string_view take();
  bool accept(std::string_view token);
  void expect(std::string_view token);
  void skip_past(std::string_view token);

  bool at_directive() const { return token_.size() > 1 && token_[0] == '.'; }
  bool at_number() const { return !token_.empty() && token_[0] >= '0' && token_[0] <= '9'; }
  bool at_name() const;
  // One directive of several that are written with no space between them, without its dot.
  std::string_view take_directive();
  std::string_view take_name();
  std::string take_string();
  Operand take_number();
  // A whole number that is small enough for a size or an index.
  unsigned take_count();

  [[noreturn]] void fail(const std::string& wanted) const;

 private:
  void advance();
  void skip_blanks();

  std::string_view text_;
  std::size_t next_ = 0;
  std::size_t line_ = 1;
  std::string_view token_;
};

}  // namespace cuda_model::ptx
