#pragma once

#include "cpu_model/ptx/lexer.h"

namespace cuda_model::ptx {

// Deeper brackets are refused, so that no text can exhaust the parser's stack.
constexpr unsigned kMostNesting = 64;

// A number, or an expression of whole numbers such as (1 << 5) - 1.
Operand take_constant(Lexer& lexer);

// A constant's bits in that type. Only a floating-point number of the other width changes.
std::uint64_t bits_as(const Operand& constant, Type type);

// Reads what follows the = of a variable whose elements have that type.
void take_initializer(Lexer& lexer, Type type, Variable& variable);

}  // namespace cuda_model::ptx
