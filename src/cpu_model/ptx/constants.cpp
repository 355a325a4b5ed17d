#include "cpu_model/ptx/constants.h"

#include <bit>

namespace cuda_model::ptx {
namespace {

int precedence_of(std::string_view sign) {
  static constexpr std::pair<std::string_view, int> kSigns[] = {
      {"|", 1}, {"^", 2}, {"&", 3}, {"<<", 4}, {">>", 4}, {"+", 5}, {"-", 5}, {"*", 6}};
  for (const auto& [known, precedence] : kSigns) {
    if (sign == known) return precedence;
  }
  return 0;
}

std::uint64_t apply_sign(char sign, std::uint64_t a, std::uint64_t b) {
  switch (sign) {
    case '|':
      return a | b;
    case '^':
      return a ^ b;
    case '&':
      return a & b;
    case '<':
      return a << (b & 63);
    case '>':
      return static_cast<std::int64_t>(a) >> (b & 63);
    case '+':
      return a + b;
    case '-':
      return a - b;
    default:
      return a * b;
  }
}

// Reads operators that bind more tightly than `above`.
Operand take_expression(Lexer& lexer, int above, unsigned depth) {
  constexpr int kUnary = 7;
  if (depth > kMostNesting) lexer.fail("fewer brackets");
  Operand number;
  if (lexer.accept("(")) {
    number = take_expression(lexer, 0, depth + 1);
    lexer.expect(")");
  } else if (lexer.accept("-")) {
    number = take_expression(lexer, kUnary, depth + 1);
    const std::uint64_t sign = std::uint64_t{1} << (number.kind == Operand::kFloat32 ? 31 : 63);
    number.value =
        number.kind == Operand::kInteger ? apply_sign('-', 0, number.value) : number.value ^ sign;
  } else if (lexer.accept("~")) {
    number = take_expression(lexer, kUnary, depth + 1);
    number.value = ~number.value;
  } else if (lexer.accept("WARP_SZ")) {
    number.kind = Operand::kInteger;
    number.value = 32;
  } else {
    number = lexer.take_number();
  }
  while (number.kind == Operand::kInteger && precedence_of(lexer.peek()) > above) {
    const std::string_view sign = lexer.take();
    number.value = apply_sign(sign[0], number.value,
                              take_expression(lexer, precedence_of(sign), depth + 1).value);
  }
  return number;
}

// Such as name, name+4 or generic(name)+4.
Relocation take_symbol(Lexer& lexer) {
  Relocation address;
  const bool is_generic = lexer.accept("generic");
  if (is_generic) lexer.expect("(");
  address.symbol = lexer.take_name();
  if (is_generic) lexer.expect(")");
  if (lexer.accept("+") || lexer.peek() == "-") address.addend = take_constant(lexer).value;
  return address;
}

void take_element(Lexer& lexer, Type type, Variable& variable) {
  std::uint64_t bits = 0;
  std::optional<Relocation> address;
  if (lexer.at_name()) {
    address = take_symbol(lexer);
  } else {
    bits = bits_as(take_constant(lexer), type);
    // 0xFF00(name) is one byte of an address, in a packed structure.
    if (lexer.accept("(")) {
      address = take_symbol(lexer);
      address->shift = std::countr_zero(bits) % 64;
      lexer.expect(")");
    }
  }
  if (address) {
    address->offset = variable.initial.size();
    address->bytes = std::min(type.bytes(), 8U);
    variable.relocations.push_back(*address);
  }
  for (unsigned i = 0; i < type.bytes(); ++i) variable.initial.push_back(i < 8 ? bits >> 8 * i : 0);
}

}  // namespace

Operand take_constant(Lexer& lexer) { return take_expression(lexer, 0, 0); }

std::uint64_t bits_as(const Operand& constant, Type type) {
  if (constant.kind == Operand::kFloat64 && type.bits == 32) {
    return std::bit_cast<std::uint32_t>(static_cast<float>(std::bit_cast<double>(constant.value)));
  }
  if (constant.kind == Operand::kFloat32 && type.bits == 64 && type.is_float()) {
    return std::bit_cast<std::uint64_t>(
        double{std::bit_cast<float>(static_cast<std::uint32_t>(constant.value))});
  }
  return constant.value;
}

void take_initializer(Lexer& lexer, Type type, Variable& variable) {
  std::size_t open = 0;
  do {
    while (lexer.accept("{")) ++open;
    if (lexer.peek() != "}") take_element(lexer, type, variable);
    while (open > 0 && lexer.accept("}")) --open;
  } while (open > 0 && lexer.accept(","));
  if (open > 0) lexer.fail("'}'");
  if (variable.size == 0) variable.size = variable.initial.size();
  if (variable.initial.size() > variable.size) lexer.fail("fewer values");
}

}  // namespace cuda_model::ptx
