#include "cpu_model/machine/ops/float_format.h"

#include <cfenv>
#include <cmath>

namespace cuda_model {
namespace {

constexpr unsigned kDoubleFractionBits = 52;
constexpr int kDoubleBias = 1023;

}  // namespace

FloatFormat FloatFormat::of(ptx::Type type) {
  if (type.kind == ptx::Type::kBrainFloat) return {8, 7};
  return type.bits == 16   ? FloatFormat{5, 10}
         : type.bits == 32 ? FloatFormat{8, 23}
                           : FloatFormat{11, 52};
}

double FloatFormat::value_of(u64 bits) const {
  if (fraction_bits == kDoubleFractionBits) return std::bit_cast<double>(bits);
  if (exponent_bits == 8)
    return std::bit_cast<float>(static_cast<u32>(bits << (23 - fraction_bits)));
  // A half's bits, in a double's places, are its value times 2^-1008.
  const u64 moved = (bits & nan()) << (kDoubleFractionBits - fraction_bits);
  const double size = (bits & infinity()) == infinity()
                          ? std::bit_cast<double>(moved | u64{0x7ff} << kDoubleFractionBits)
                          : std::bit_cast<double>(moved) * 0x1p1008;
  return (bits & sign()) != 0 ? -size : size;
}

u64 FloatFormat::bits_of(double value, Rounding rounding) const {
  const auto bits = std::bit_cast<u64>(value);
  if (fraction_bits == kDoubleFractionBits) return bits;
  if (std::isnan(value)) return nan();
  const u64 own_sign = std::signbit(value) ? sign() : 0;
  if (value == 0 || std::isinf(value)) return own_sign | (value == 0 ? 0 : infinity());

  const int bias = (1 << (exponent_bits - 1)) - 1;
  const int exponent = static_cast<int>(bits >> kDoubleFractionBits & 0x7ff) - kDoubleBias + bias;
  const u64 hidden = u64{1} << kDoubleFractionBits;
  const u64 significand = hidden | (bits & (hidden - 1));
  const int dropped =
      std::min<int>(kDoubleFractionBits - fraction_bits + std::max(1 - exponent, 0), 60);
  const u64 rest = significand & ((u64{1} << dropped) - 1);
  const u64 half = u64{1} << (dropped - 1);
  // The hidden bit adds one to the exponent, as a carry out of the fraction does.
  u64 size =
      (significand >> dropped) + (static_cast<u64>(std::max(exponent - 1, 0)) << fraction_bits);
  const bool goes_outward = rounding == (own_sign != 0 ? Rounding::kDown : Rounding::kUp);
  const bool to_nearest = rounding == Rounding::kNearest || rounding == Rounding::kNearestAway;
  const bool wins_tie = rounding == Rounding::kNearestAway || (size & 1) != 0;
  if (to_nearest ? rest > half || (rest == half && wins_tie) : goes_outward && rest != 0) ++size;
  return own_sign | std::min(size, to_nearest || goes_outward ? infinity() : infinity() - 1);
}

double rounded_to_odd(double nearest, double error) {
  const auto bits = std::bit_cast<u64>(nearest);
  if (error == 0 || !std::isfinite(error) || !std::isfinite(nearest) || (bits & 1) != 0)
    return nearest;
  return std::bit_cast<double>(std::signbit(error) == std::signbit(nearest) ? bits + 1 : bits - 1);
}

double with_rounding(Rounding rounding, double (*compute)(double, double, double), double a,
                     double b, double c) {
  if (rounding == Rounding::kNearest) return compute(a, b, c);
  // The compiler must not move the arithmetic out from between the two changes of mode.
  double (*volatile opaque)(double, double, double) = compute;
  std::fesetround(rounding == Rounding::kToZero ? FE_TOWARDZERO
                  : rounding == Rounding::kDown ? FE_DOWNWARD
                                                : FE_UPWARD);
  const volatile double result = opaque(a, b, c);
  std::fesetround(FE_TONEAREST);
  return result;
}

u64 finish_float(const Form& form, FloatFormat format, double value) {
  if (form.saturates) value = value > 0 ? std::min(value, 1.0) : 0;
  if (form.is_relu && value <= 0) value = 0;
  const u64 bits = format.bits_of(value, form.rounding);
  return form.flushes ? format.flushed(bits) : bits;
}

}  // namespace cuda_model
