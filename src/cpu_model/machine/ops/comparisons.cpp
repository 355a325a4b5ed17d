#include <compare>

#include "cpu_model/machine/ops/float_format.h"
#include "cpu_model/machine/ops/scalar.h"

namespace cuda_model {
namespace {

std::partial_ordering order_of(const Form& form, u64 a, u64 b) {
  const ptx::Type type = form.type();
  if (!type.is_float()) return whole(a, type) <=> whole(b, type);
  const FloatFormat format = FloatFormat::of(type);
  return format.value_of(form.flushes ? format.flushed(a) : a) <=>
         format.value_of(form.flushes ? format.flushed(b) : b);
}

bool compares(const Form& form, u64 a, u64 b) {
  const std::partial_ordering order = order_of(form, a, b);
  const std::string_view test = form.words.at(0);
  if (order == std::partial_ordering::unordered) return test == "nan" || test.ends_with('u');
  if (test == "num" || test == "nan") return test == "num";
  if (test.starts_with("ne")) return std::is_neq(order);
  if (std::is_eq(order)) return test[0] == 'e' || test[1] == 'e' || test[1] == 's';
  return std::is_lt(order) ? test[0] == 'l' : test[0] == 'g' || test[0] == 'h';
}

bool joined(const Form& form, bool result, u64 other) {
  if (form.has("and")) return result && other != 0;
  if (form.has("or")) return result || other != 0;
  return form.has("xor") ? result != (other != 0) : result;
}

// Bit 1 is for the second predicate: the opposite, or for a pair the upper elements' result.
u64 set_predicates(const Form& form, const Inputs& in) {
  const bool first = compares(form, in[0], in[1]);
  const bool second = form.type().count == 2 ? compares(form, in[0] >> 16, in[1] >> 16) : !first;
  return (joined(form, first, in[2]) ? 1 : 0) | (joined(form, second, in[2]) ? 2 : 0);
}

u64 set_value(const Form& form, const Inputs& inputs) {
  const ptx::Type result = form.types.front();
  const u64 truth =
      result.is_float() ? FloatFormat::of(result).bits_of(1, Rounding::kNearest) : ~u64{0};
  return for_each_element(form.type(), inputs, [&](const Inputs& in) {
    return joined(form, compares(form, in[0], in[1]), inputs[2]) ? truth : 0;
  });
}

constexpr std::string_view kTests =
    "eq ne lt le gt ge lo ls hi hs equ neu ltu leu gtu geu num nan and or xor ftz";

constexpr ScalarOperation kComparisons[] = {
    {"setp", 2, kTests, set_predicates},
    {"set", 2, kTests, set_value},
    {"slct", 3, "ftz",
     [](const Form& form, const Inputs& in) {
       return std::is_gteq(order_of(form, in[2], 0)) ? in[0] : in[1];
     }},
};

}  // namespace

const ScalarOperation* find_comparison(std::string_view base) {
  return find_in(kComparisons, base);
}

}  // namespace cuda_model
