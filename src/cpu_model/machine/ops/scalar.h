#pragma once

#include "cpu_model/machine/decode/form.h"

// Arithmetic on one lane's values, for every type and modifier.
namespace cuda_model {

using Inputs = std::array<u64, 4>;
using Scalar = u64 (*)(const Form&, const Inputs&);

struct ScalarOperation {
  std::string_view base;
  unsigned sources;
  std::string_view modifiers;  // those that it knows, apart from types and rounding modes
  Scalar compute;
};

// Each is null for a base that it does not know.
const ScalarOperation* find_integer_operation(std::string_view base);
const ScalarOperation* find_bit_operation(std::string_view base);
const ScalarOperation* find_float_operation(std::string_view base);
// Comparisons and conversions, which take types of both sorts.
const ScalarOperation* find_comparison(std::string_view base);
const ScalarOperation* find_conversion(const Form& form);

// The carry out of add.cc and its kin. The carry in is the last input.
u64 carry_out(const Form& form, const Inputs& inputs);

template <std::size_t kCount>
const ScalarOperation* find_in(const ScalarOperation (&operations)[kCount], std::string_view base) {
  const auto* found = std::ranges::find(operations, base, &ScalarOperation::base);
  return found == std::end(operations) ? nullptr : found;
}

// Wide enough for each integer of PTX, signed or not.
__extension__ using Whole = __int128;

inline u64 low_mask(u64 bits) { return bits >= 64 ? ~u64{0} : (u64{1} << bits) - 1; }

// The number that the low bits stand for.
inline Whole whole(u64 value, ptx::Type type) {
  const unsigned unused = 64 - type.bits;
  return type.kind == ptx::Type::kSigned ? Whole{static_cast<s64>(value << unused) >> unused}
                                         : Whole{value & low_mask(type.bits)};
}

inline Whole clamped(Whole value, ptx::Type type) {
  const bool is_signed = type.kind == ptx::Type::kSigned;
  const Whole highest = low_mask(type.bits - (is_signed ? 1 : 0));
  return std::clamp(value, is_signed ? -highest - 1 : 0, highest);
}

// Applies `compute` to each element of a packed type such as f16x2, or to the only one of another.
template <class Compute>
u64 for_each_element(ptx::Type type, const Inputs& in, Compute compute) {
  if (type.count == 1) return compute(in);
  const u64 high = compute({in[0] >> 16, in[1] >> 16, in[2] >> 16, 0});
  return (compute(in) & 0xffff) | (high & 0xffff) << 16;
}

}  // namespace cuda_model
