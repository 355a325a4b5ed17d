#pragma once

#include "cpu_model/machine/decode/form.h"

// Formats narrower than a double are computed in doubles, and rounded here.
namespace cuda_model {

struct FloatFormat {
  unsigned exponent_bits;
  unsigned fraction_bits;

  static FloatFormat of(ptx::Type type);

  u64 sign() const { return u64{1} << (exponent_bits + fraction_bits); }
  u64 infinity() const { return ((u64{1} << exponent_bits) - 1) << fraction_bits; }
  u64 nan() const { return sign() - 1; }
  bool is_subnormal(u64 bits) const { return (bits & infinity()) == 0 && (bits & nan()) != 0; }
  u64 flushed(u64 bits) const { return is_subnormal(bits) ? bits & sign() : bits; }

  double value_of(u64 bits) const;
  u64 bits_of(double value, Rounding rounding) const;
};

// Rounding twice can differ from rounding once. It cannot if the first rounding marks an inexact
// result by making its last bit odd. `error` is the true value minus `nearest`, or has that sign.
double rounded_to_odd(double nearest, double error);

// Runs the function with the processor in that rounding mode.
double with_rounding(Rounding rounding, double (*compute)(double, double, double), double a,
                     double b, double c);

// Applies the form's sat, relu and ftz, and rounds as it says.
u64 finish_float(const Form& form, FloatFormat format, double value);

}  // namespace cuda_model
