#include "cpu_model/machine/ops/scalar.h"

namespace cuda_model {
namespace {

constexpr u64 kNotFound = 0xffffffff;

u64 own_bits(const Form& form, u64 value) { return value & low_mask(form.type().bits); }

u64 reversed(const Form& form, const Inputs& in) {
  u64 result = 0;
  for (unsigned bit = 0; bit < form.type().bits; ++bit) result = result << 1 | (in[0] >> bit & 1);
  return result;
}

u64 highest_bit(const Form& form, const Inputs& in) {
  const Whole value = whole(in[0], form.type());
  const unsigned width = std::bit_width(static_cast<u64>(value < 0 ? ~value : value));
  if (width == 0) return kNotFound;
  return form.has("shiftamt") ? form.type().bits - width : width - 1;
}

u64 nth_set_bit(const Form&, const Inputs& in) {
  const auto offset = static_cast<s32>(in[2]);
  const auto start = static_cast<u32>(in[1]);
  if (offset == 0) return start < 32 && (in[0] >> start & 1) != 0 ? start : kNotFound;
  s64 remaining = std::abs(s64{offset});
  for (u32 bit = start; bit < 32; bit += offset > 0 ? 1 : -1) {
    if ((in[0] >> bit & 1) != 0 && --remaining == 0) return bit;
  }
  return kNotFound;
}

u64 extract_field(const Form& form, const Inputs& in) {
  const unsigned length = in[2] & 0xff;
  const auto shifted =
      static_cast<u64>(whole(in[0], form.type()) >> std::min<u64>(in[1] & 0xff, 64));
  return length == 0 ? 0 : whole(shifted, {form.type().kind, std::min(length, 64U)});
}

u64 insert_field(const Form&, const Inputs& in) {
  const unsigned start = in[2] & 0xff;
  if (start >= 64) return in[1];
  const u64 mask = low_mask(in[3] & 0xff) << start;
  return (in[1] & ~mask) | (in[0] << start & mask);
}

// A count of bits in a word.
unsigned limited(const Form& form, u64 count) {
  return form.has("clamp") ? std::min<u32>(count, 32) : count & 31;
}

u64 extend_field(const Form& form, const Inputs& in) {
  const unsigned bits = limited(form, in[1]);
  return bits == 0 ? 0 : whole(in[0], {form.type().kind, bits});
}

u64 funnel_shift(const Form& form, const Inputs& in) {
  const u64 both = in[1] << 32 | static_cast<u32>(in[0]);
  return form.has("l") ? both << limited(form, in[2]) >> 32 : both >> limited(form, in[2]);
}

u64 look_up_logic(const Form&, const Inputs& in) {
  u64 result = 0;
  for (unsigned row = 0; row < 8; ++row) {
    const auto side = [&](unsigned input) {
      return (row & 4U >> input) != 0 ? in[input] : ~in[input];
    };
    if ((in[3] >> row & 1) != 0) result |= side(0) & side(1) & side(2);
  }
  return result;
}

u64 permute_bytes(const Form& form, const Inputs& in) {
  // What each mode selects, for the four values of the selector's low bits.
  static constexpr std::pair<std::string_view, std::array<u16, 4>> kModes[] = {
      {"f4e", {0x3210, 0x4321, 0x5432, 0x6543}}, {"b4e", {0x5670, 0x6701, 0x7012, 0x0123}},
      {"rc8", {0x0000, 0x1111, 0x2222, 0x3333}}, {"ecl", {0x3210, 0x3211, 0x3222, 0x3333}},
      {"ecr", {0x0000, 0x1110, 0x2210, 0x3210}}, {"rc16", {0x1010, 0x3232, 0x1010, 0x3232}}};
  u64 selector = in[2];
  for (const auto& [mode, selectors] : kModes) {
    if (form.has(mode)) selector = selectors[in[2] & 3];
  }
  const u64 both = in[1] << 32 | static_cast<u32>(in[0]);
  u64 result = 0;
  for (unsigned i = 0; i < 4; ++i, selector >>= 4) {
    const u64 byte = both >> 8 * (selector & 7) & 0xff;
    result |= ((selector & 8) != 0 ? (byte >> 7) * 0xff : byte) << 8 * i;
  }
  return result;
}

constexpr ScalarOperation kBitOperations[] = {
    {"and", 2, "", [](const Form&, const Inputs& in) { return in[0] & in[1]; }},
    {"or", 2, "", [](const Form&, const Inputs& in) { return in[0] | in[1]; }},
    {"xor", 2, "", [](const Form&, const Inputs& in) { return in[0] ^ in[1]; }},
    {"not", 1, "", [](const Form&, const Inputs& in) { return ~in[0]; }},
    {"cnot", 1, "",
     [](const Form& form, const Inputs& in) -> u64 { return own_bits(form, in[0]) == 0 ? 1 : 0; }},
    {"shl", 2, "",
     [](const Form&, const Inputs& in) {
       return static_cast<u32>(in[1]) < 64 ? in[0] << (in[1] & 63) : 0;
     }},
    {"shr", 2, "",
     [](const Form& form, const Inputs& in) -> u64 {
       return whole(in[0], form.type()) >> std::min<u32>(in[1], 64);
     }},
    {"popc", 1, "",
     [](const Form& form, const Inputs& in) -> u64 {
       return std::popcount(own_bits(form, in[0]));
     }},
    {"clz", 1, "",
     [](const Form& form, const Inputs& in) -> u64 {
       return form.type().bits - std::bit_width(own_bits(form, in[0]));
     }},
    {"bmsk", 2, "clamp wrap",
     [](const Form& form, const Inputs& in) {
       return low_mask(limited(form, in[1])) << limited(form, in[0]);
     }},
    {"brev", 1, "", reversed},
    {"bfind", 1, "shiftamt", highest_bit},
    {"fns", 3, "", nth_set_bit},
    {"bfe", 3, "", extract_field},
    {"bfi", 4, "", insert_field},
    {"szext", 2, "clamp wrap", extend_field},
    {"shf", 3, "l r clamp wrap", funnel_shift},
    {"lop3", 4, "", look_up_logic},
    {"prmt", 3, "f4e b4e rc8 ecl ecr rc16", permute_bytes},
};

}  // namespace

const ScalarOperation* find_bit_operation(std::string_view base) {
  return find_in(kBitOperations, base);
}

}  // namespace cuda_model
