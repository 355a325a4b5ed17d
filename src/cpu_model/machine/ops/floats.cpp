#include <cmath>

#include "cpu_model/machine/ops/float_format.h"
#include "cpu_model/machine/ops/scalar.h"

namespace cuda_model {
namespace {

// `compute` takes each element's three values as doubles.
template <class Compute>
u64 on_reals(const Form& form, const Inputs& inputs, Compute compute) {
  const FloatFormat format = FloatFormat::of(form.type());
  return for_each_element(form.type(), inputs, [&](const Inputs& in) {
    // The rough instructions on doubles read only the upper word.
    const u64 read = form.flushes && form.type().bits == 64 ? ~low_mask(32) : ~u64{0};
    const auto value = [&](unsigned i) {
      return format.value_of(form.flushes ? format.flushed(in[i] & read) : in[i]);
    };
    return finish_float(form, format, compute(value(0), value(1), value(2)));
  });
}

bool is_double(const Form& form) { return form.type().bits == 64; }

// The product of two narrower numbers is exact in a double, so only the sum needs care.
double fused(const Form& form, double a, double b, double c) {
  if (is_double(form))
    return with_rounding(
        form.rounding, [](double x, double y, double z) { return std::fma(x, y, z); }, a, b, c);
  const double product = a * b;
  const double sum = product + c;
  if (sum == 0) return form.rounding == Rounding::kDown ? -(-product - c) : sum;
  const double part = sum - product;
  return rounded_to_odd(sum, (product - (sum - part)) + (c - part));
}

double quotient(const Form& form, double a, double b) {
  if (is_double(form))
    return with_rounding(form.rounding, [](double x, double y, double) { return x / y; }, a, b, 0);
  return rounded_to_odd(a / b, std::fma(-(a / b), b, a) / b);
}

u64 divide(const Form& form, const Inputs& in) {
  return on_reals(form, in, [&](double a, double b, double) {
    // The fast division multiplies by a reciprocal, which for such a divisor is too small to hold.
    return form.has("approx") && std::fabs(b) > 0x1p126 ? a * std::copysign(0.0, b)
                                                        : quotient(form, a, b);
  });
}

u64 multiply(const Form& form, const Inputs& in) {
  return on_reals(form, in, [&](double a, double b, double) {
    return with_rounding(
        is_double(form) ? form.rounding : Rounding::kNearest,
        [](double x, double y, double) { return x * y; }, a, b, 0);
  });
}

u64 multiply_and_add(const Form& form, const Inputs& in) {
  return on_reals(form, in, [&](double a, double b, double c) { return fused(form, a, b, c); });
}

u64 square_root(const Form& form, const Inputs& in) {
  return on_reals(form, in, [&](double a, double, double) {
    if (is_double(form))
      return with_rounding(
          form.rounding, [](double x, double, double) { return std::sqrt(x); }, a, 0, 0);
    const double root = std::sqrt(a);
    return rounded_to_odd(root, std::fma(-root, root, a));
  });
}

u64 extreme(const Form& form, const Inputs& in) {
  return on_reals(form, in, [&](double a, double b, double) {
    const double sign = std::signbit(a) == std::signbit(b) ? 1 : -1;
    if (form.has("abs")) {
      a = std::fabs(a);
      b = std::fabs(b);
    }
    const bool a_is_less = a == b ? std::signbit(a) : a < b;
    double result = a_is_less == (form.base == "min") ? a : b;
    if (std::isunordered(a, b)) result = form.has("NaN") ? a + b : std::isnan(a) ? b : a;
    return form.has("xorsign") ? std::copysign(result, sign) : result;
  });
}

u64 classify(const Form& form, const Inputs& in) {
  const FloatFormat format = FloatFormat::of(form.type());
  const double value = format.value_of(in[0]);
  const bool is_subnormal = format.is_subnormal(in[0]);
  const bool holds = form.has("finite")       ? std::isfinite(value)
                     : form.has("infinite")   ? std::isinf(value)
                     : form.has("number")     ? !std::isnan(value)
                     : form.has("notanumber") ? std::isnan(value)
                     : form.has("normal")     ? std::isfinite(value) && !is_subnormal
                                              : is_subnormal;
  return holds ? 1 : 0;
}

template <double (*kFunction)(double)>
u64 of_one(const Form& form, const Inputs& in) {
  return on_reals(form, in, [](double a, double, double) { return kFunction(a); });
}

double negated(double a) { return -a; }
double inverse_root(double a) { return 1 / std::sqrt(a); }

// The approximate instructions are exact here, which is within their stated bounds.
constexpr ScalarOperation kFloatOperations[] = {
    {"add", 2, "ftz sat",
     [](const Form& form, const Inputs& in) {
       return on_reals(form, in, [&](double a, double b, double) { return fused(form, a, 1, b); });
     }},
    {"sub", 2, "ftz sat",
     [](const Form& form, const Inputs& in) {
       return on_reals(form, in, [&](double a, double b, double) { return fused(form, a, 1, -b); });
     }},
    {"mul", 2, "ftz sat", multiply},
    {"fma", 3, "ftz sat relu", multiply_and_add},
    {"mad", 3, "ftz sat", multiply_and_add},
    {"div", 2, "ftz approx full", divide},
    {"rcp", 1, "ftz approx",
     [](const Form& form, const Inputs& in) {
       return on_reals(form, in, [&](double a, double, double) { return quotient(form, 1, a); });
     }},
    {"sqrt", 1, "ftz approx", square_root},
    {"rsqrt", 1, "ftz approx", of_one<inverse_root>},
    {"sin", 1, "ftz approx", of_one<::sin>},
    {"cos", 1, "ftz approx", of_one<::cos>},
    {"lg2", 1, "ftz approx", of_one<::log2>},
    {"ex2", 1, "ftz approx", of_one<::exp2>},
    {"tanh", 1, "approx", of_one<::tanh>},
    {"abs", 1, "ftz", of_one<::fabs>},
    {"neg", 1, "ftz", of_one<negated>},
    {"min", 2, "ftz NaN xorsign abs", extreme},
    {"max", 2, "ftz NaN xorsign abs", extreme},
    {"testp", 1, "finite infinite number notanumber normal subnormal", classify},
    {"copysign", 2, "",
     [](const Form& form, const Inputs& in) {
       const u64 sign = FloatFormat::of(form.type()).sign();
       return (in[0] & sign) | (in[1] & ~sign);
     }},
};

}  // namespace

const ScalarOperation* find_float_operation(std::string_view base) {
  return find_in(kFloatOperations, base);
}

}  // namespace cuda_model
