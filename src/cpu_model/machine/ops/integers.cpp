#include "cpu_model/machine/ops/scalar.h"

namespace cuda_model {
namespace {

using ptx::Type;

template <class Compute>
u64 on_wholes(const Form& form, const Inputs& inputs, Compute compute) {
  const Type type = form.type();
  return for_each_element(type, inputs, [&](const Inputs& in) {
    Whole result = compute(whole(in[0], type), whole(in[1], type));
    if (form.saturates) result = clamped(result, type);
    return static_cast<u64>(form.is_relu ? std::max<Whole>(result, 0) : result);
  });
}

// The part of the product that the form asks for.
Whole product(const Form& form, const Inputs& in) {
  Type type = form.type();
  const bool has_24_bits = form.base.ends_with("24");
  if (has_24_bits) type.bits = 24;
  Whole full = 0;
  __builtin_mul_overflow(whole(in[0], type), whole(in[1], type), &full);
  return form.is_high ? full >> (has_24_bits ? 16 : type.bits) : full;
}

u64 multiply_add(const Form& form, const Inputs& in) {
  if (form.saturates) return clamped(product(form, in) + whole(in[2], form.type()), form.type());
  return static_cast<u64>(product(form, in)) + in[2] + in[3];
}

// The sum of `combine` over the parts of two words, the first of which has `first_bits` a part.
template <class Combine>
u64 sum_of_parts(const Inputs& in, Type first, Type second, unsigned first_bits, unsigned skipped,
                 Combine combine) {
  first.bits = first_bits;
  second.bits = 8;
  Whole sum = in[2];
  for (unsigned i = 0; i < 32 / first_bits; ++i)
    sum +=
        combine(whole(in[0] >> i * first_bits, first), whole(in[1] >> (i + skipped) * 8, second));
  return sum;
}

u64 dot_product(const Form& form, const Inputs& in) {
  return sum_of_parts(in, form.types.front(), form.type(), form.base == "dp4a" ? 8 : 16,
                      form.is_high ? 2 : 0, std::multiplies());
}

Whole distance(Whole a, Whole b) { return a < b ? b - a : a - b; }

u64 differences_of_parts(const Form& form, const Inputs& in) {
  const unsigned bits = form.base.ends_with('4') ? 8 : 16;
  const auto part = [&](unsigned input, unsigned at) {
    return whole(in[input] >> at, {form.types.at(input + 1).kind, bits});
  };
  u64 result = form.has("add") ? in[2] : 0;
  for (unsigned at = 0; at < 32; at += bits) {
    const Whole difference = distance(part(0, at), part(1, at));
    const Whole kept =
        form.saturates ? clamped(difference, {form.types[0].kind, bits}) : difference;
    result += form.has("add") ? difference : (kept & low_mask(bits)) << at;
  }
  return result;
}

constexpr ScalarOperation kIntegerOperations[] = {
    {"add", 2, "sat cc",
     [](const Form& form, const Inputs& in) { return on_wholes(form, in, std::plus()); }},
    {"sub", 2, "sat cc",
     [](const Form& form, const Inputs& in) { return on_wholes(form, in, std::minus()); }},
    {"addc", 2, "cc", [](const Form&, const Inputs& in) { return in[0] + in[1] + in[2]; }},
    {"subc", 2, "cc", [](const Form&, const Inputs& in) { return in[0] - in[1] - (in[2] ^ 1); }},
    {"mul", 2, "lo hi wide",
     [](const Form& form, const Inputs& in) -> u64 { return product(form, in); }},
    {"mul24", 2, "lo hi",
     [](const Form& form, const Inputs& in) -> u64 { return product(form, in); }},
    {"mad", 3, "lo hi wide sat cc", multiply_add},
    {"madc", 3, "lo hi cc", multiply_add},
    {"mad24", 3, "lo hi sat", multiply_add},
    {"sad", 3, "",
     [](const Form& form, const Inputs& in) { return on_wholes(form, in, distance) + in[2]; }},
    {"div", 2, "",
     [](const Form& form, const Inputs& in) {
       return on_wholes(form, in, [](Whole a, Whole b) { return b == 0 ? -1 : a / b; });
     }},
    {"rem", 2, "",
     [](const Form& form, const Inputs& in) {
       return on_wholes(form, in, [](Whole a, Whole b) { return b == 0 ? -1 : a % b; });
     }},
    {"abs", 1, "",
     [](const Form& form, const Inputs& in) { return on_wholes(form, in, distance); }},
    {"neg", 1, "", [](const Form&, const Inputs& in) { return -in[0]; }},
    {"min", 2, "relu",
     [](const Form& form, const Inputs& in) {
       return on_wholes(form, in, [](Whole a, Whole b) { return std::min(a, b); });
     }},
    {"max", 2, "relu",
     [](const Form& form, const Inputs& in) {
       return on_wholes(form, in, [](Whole a, Whole b) { return std::max(a, b); });
     }},
    {"dp4a", 3, "", dot_product},
    {"dp2a", 3, "lo hi", dot_product},
    {"vabsdiff2", 3, "sat add", differences_of_parts},
    {"vabsdiff4", 3, "sat add", differences_of_parts},
};

}  // namespace

const ScalarOperation* find_integer_operation(std::string_view base) {
  return find_in(kIntegerOperations, base);
}

// As on a GPU, a subtraction adds the complement, so its flag is set where nothing was borrowed.
u64 carry_out(const Form& form, const Inputs& in) {
  const u64 mask = low_mask(form.type().bits);
  const bool takes_carry = form.base.ends_with('c');
  Whole sum = Whole{in[0] & mask} + (in[1] & mask) + in[2];
  if (form.base.starts_with("sub"))
    sum = Whole{in[0] & mask} + (~in[1] & mask) + (takes_carry ? in[2] : 1);
  if (form.base.starts_with("mad")) sum = (product(form, in) & mask) + (in[2] & mask) + in[3];
  return sum >> form.type().bits;
}

}  // namespace cuda_model
