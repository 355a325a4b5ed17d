#include "cpu_model/ptx/lexer.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace cuda_model::ptx {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_in_word(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || is_digit(letter) ||
         letter == '_' || letter == '$' || letter == '%' || letter == '.';
}

template <class Number, class... Base>
bool read_whole(std::string_view text, Number& number, Base... base) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
  return error == std::errc() && end == text.end();
}

}  // namespace

void Lexer::skip_blanks() {
  while (next_ < text_.size()) {
    const std::string_view rest = text_.substr(next_);
    std::size_t length = 1;
    if (rest.starts_with("//")) {
      length = rest.find('\n');
    } else if (rest.starts_with("/*")) {
      length = std::min(rest.find("*/", 2), rest.size()) + 2;
    } else if (static_cast<unsigned char>(rest[0]) > ' ') {
      return;
    }
    const std::string_view blank = rest.substr(0, length);
    line_ += std::ranges::count(blank, '\n');
    next_ += blank.size();
  }
}

void Lexer::advance() {
  skip_blanks();
  const std::string_view rest = text_.substr(next_);
  std::size_t end = 1;
  if (rest.starts_with('"')) {
    while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2 : 1;
    ++end;
  } else if (rest.starts_with("<<") || rest.starts_with(">>")) {
    end = 2;
  } else if (!rest.empty() && is_in_word(rest[0])) {
    const bool is_decimal =
        is_digit(rest[0]) && rest.size() > 1 && (rest[0] != '0' || rest[1] == '.');
    while (end < rest.size()) {
      const bool signs_exponent =
          is_decimal && (rest[end] == '-' || rest[end] == '+') && (rest[end - 1] | 0x20) == 'e';
      if (rest.substr(end).starts_with("::")) {
        end += 2;
      } else if ((is_in_word(rest[end]) && rest[end] != '%') || signs_exponent) {
        ++end;
      } else {
        break;
      }
    }
  }
  token_ = rest.substr(0, end);
  next_ += token_.size();
}

std::string_view Lexer::take() {
  const std::string_view token = token_;
  if (token.empty()) fail("more text");
  advance();
  return token;
}

bool Lexer::accept(std::string_view token) {
  if (token_ != token) return false;
  advance();
  return true;
}

void Lexer::expect(std::string_view token) {
  if (!accept(token)) fail("'" + std::string(token) + "'");
}

void Lexer::skip_past(std::string_view token) {
  while (take() != token) {
  }
}

bool Lexer::at_name() const {
  return !token_.empty() && is_in_word(token_[0]) && token_[0] != '.' && !at_number();
}

std::string_view Lexer::take_directive() {
  if (!at_directive()) fail("a directive");
  const std::size_t second = token_.find('.', 1);
  if (second == std::string_view::npos) return take().substr(1);
  const std::string_view first = token_.substr(1, second - 1);
  token_.remove_prefix(second);
  return first;
}

std::string_view Lexer::take_name() {
  if (!at_name()) fail("a name");
  return take();
}

std::string Lexer::take_string() {
  if (token_.size() < 2 || token_.front() != '"' || token_.back() != '"') fail("a string");
  const std::string_view inside = token_.substr(1, token_.size() - 2);
  std::string text;
  for (std::size_t i = 0; i < inside.size(); ++i) {
    unsigned code = 0;
    if (inside[i] != '\\' || i + 1 == inside.size()) {
      text += inside[i];
    } else if (i + 3 < inside.size() && read_whole(inside.substr(i + 1, 3), code, 8)) {
      text += static_cast<char>(code);
      i += 3;
    } else {
      text += inside[++i];
    }
  }
  advance();
  return text;
}

Operand Lexer::take_number() {
  if (!at_number()) fail("a number");
  std::string_view digits = token_;
  const int marker = digits.size() > 2 && digits[0] == '0' ? digits[1] | 0x20 : 0;
  Operand number;
  number.kind = marker == 'f'   ? Operand::kFloat32
                : marker == 'd' ? Operand::kFloat64
                                : Operand::kInteger;
  if (digits.back() == 'U') digits.remove_suffix(1);
  std::uint64_t bits = 0;
  bool valid = false;
  if (marker == 'f' || marker == 'd' || marker == 'x' || marker == 'b') {
    valid = read_whole(digits.substr(2), bits, marker == 'b' ? 2 : 16);
  } else if (digits.find_first_of(".eE") == std::string_view::npos) {
    valid = read_whole(digits, bits, digits[0] == '0' ? 8 : 10);
  } else {
    double real = 0;
    valid = read_whole(digits, real);
    bits = std::bit_cast<std::uint64_t>(real);
    number.kind = Operand::kFloat64;
  }
  if (!valid) fail("a number");
  number.value = static_cast<std::int64_t>(bits);
  advance();
  return number;
}

unsigned Lexer::take_count() {
  const Operand number = take_number();
  if (number.kind != Operand::kInteger || number.value >> 32 != 0) fail("a smaller whole number");
  return static_cast<unsigned>(number.value);
}

void Lexer::fail(const std::string& wanted) const {
  throw ParseError("line " + std::to_string(line_) + " needs " + wanted + " before '" +
                   std::string(token_.substr(0, 40)) + "'");
}

}  // namespace cuda_model::ptx
