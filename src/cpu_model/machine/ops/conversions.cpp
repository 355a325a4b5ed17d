#include <cmath>

#include "cpu_model/machine/ops/float_format.h"
#include "cpu_model/machine/ops/scalar.h"

namespace cuda_model {
namespace {

using ptx::Type;

double rounded_to_whole(double value, Rounding rounding) {
  return rounding == Rounding::kToZero ? std::trunc(value)
         : rounding == Rounding::kDown ? std::floor(value)
         : rounding == Rounding::kUp   ? std::ceil(value)
                                       : std::nearbyint(value);
}

// A double that rounds to `to` as the integer would.
double as_real(Whole value, Type to, Rounding rounding) {
  const auto nearest = static_cast<double>(value);
  const auto error = static_cast<double>(value - static_cast<Whole>(nearest));
  if (to.bits < 64) return rounded_to_odd(nearest, error);
  return with_rounding(
             rounding, [](double a, double b, double) { return a + b; }, nearest, error, 0) +
         0.0;
}

u64 real_to_integer(double value, Type from, Type to) {
  if (std::isnan(value))
    return from.bits == 64 || to.bits == 64 ? whole(u64{1} << (to.bits - 1), to) : 0;
  return clamped(static_cast<Whole>(std::clamp(value, -0x1p65, 0x1p65)), to);
}

u64 convert_one(const Form& form, u64 bits) {
  const Type to = form.types.front();
  const Type from = form.type();
  if (!from.is_float() && !to.is_float())
    return form.saturates ? clamped(whole(bits, from), to) : whole(whole(bits, from), to);
  if (from.kind == Type::kBrainFloat && to.is_float() && to.bits == 32) return bits << 16;
  // An H100 drops the low bits before it looks for a NaN.
  if (form.has("rna") && (bits & 0x7fffe000) == 0x7f800000) bits &= ~u64{0x1fff};
  const FloatFormat source = FloatFormat::of(from);
  double value =
      !from.is_float()
          ? as_real(whole(bits, from), to, form.rounding)
          : source.value_of(form.flushes && from.bits == 32 ? source.flushed(bits) : bits);
  if (form.rounds_to_whole) value = rounded_to_whole(value, form.rounding);
  if (!to.is_float()) return real_to_integer(value, from, to);
  const bool is_tensor_float = form.has("tf32");
  const FloatFormat format = is_tensor_float ? FloatFormat{8, 10} : FloatFormat::of(to);
  u64 result = finish_float(form, format, value);
  // Only a double's NaN keeps its sign and the top of its payload.
  if (from.bits == 64 && to.bits < 64 && result == format.nan()) {
    result = (bits >> 63 != 0 ? format.sign() : 0) | format.infinity() |
             (bits | u64{1} << 51) << 12 >> (64 - format.fraction_bits);
  }
  if (form.has("satfinite") && (result & format.nan()) == format.infinity()) --result;
  return is_tensor_float ? result << 13 : result;
}

u64 pack_saturated(const Form& form, const Inputs& in) {
  Type part = form.types.front();
  for (const std::string_view word : form.words) {
    if (word.size() == 2)
      part = {word[0] == 's' ? Type::kSigned : Type::kUnsigned,
              static_cast<unsigned>(word[1] - '0')};
  }
  const auto fitted = [&](u64 value) {
    return static_cast<u64>(clamped(static_cast<s32>(value), part)) & low_mask(part.bits);
  };
  return (in[2] << part.bits | fitted(in[0])) << part.bits | fitted(in[1]);
}

constexpr std::string_view kModifiers = "ftz sat relu satfinite tf32 rna";
constexpr ScalarOperation kOfOne = {"cvt", 1, kModifiers, [](const Form& form, const Inputs& in) {
                                      return convert_one(form, in[0]);
                                    }};
constexpr ScalarOperation kOfTwo = {"cvt", 2, kModifiers, [](const Form& form, const Inputs& in) {
                                      return convert_one(form, in[0]) << 16 |
                                             convert_one(form, in[1]);
                                    }};
constexpr ScalarOperation kPack = {"cvt", 2, "pack sat s4 u4 s2 u2", pack_saturated};

}  // namespace

const ScalarOperation* find_conversion(const Form& form) {
  if (form.base != "cvt" || form.types.empty()) return nullptr;
  return form.has("pack") ? &kPack : form.types.front().count == 2 ? &kOfTwo : &kOfOne;
}

}  // namespace cuda_model
