#include "cpu_model/machine/ops/common.h"

#include <cmath>
#include <limits>
#include <sstream>

#include "cpu_model/machine/ops/lanewise.h"

namespace cuda_model {
namespace {

// A GPU's arithmetic gives one NaN of single precision, whatever made it.
float canonical(float value) {
  return value == value ? value : std::bit_cast<float>(0x7fffffff);
}  // NOLINT(misc-redundant-expression)
double canonical(double value) { return value; }

float flushed(float value) {
  const u32 bits = std::bit_cast<u32>(value);
  return std::bit_cast<float>((bits & 0x7f800000) == 0 ? bits & 0x80000000 : bits);
}

// base + (index << immediate)
template <class Index>
const Instruction* run_index(Warp& warp, const Instruction& instruction) {
  const u64* base = warp.values<u64>(instruction.operands[1]);
  const u32* index = warp.values<u32>(instruction.operands[2]);
  const unsigned shift = instruction.immediate & 31;
  write_lanes<u64>(warp, instruction, 0, [=](unsigned lane) {
    return base[lane] + (static_cast<u64>(s64{static_cast<Index>(index[lane])}) << shift);
  });
  return instruction.next();
}

class Table {
 public:
  Table() {
    add_moves();
    add_integers<u32, s32>("32");
    add_integers<u64, s64>("64");
    add_widening<s32, s64>("s32");
    add_widening<u32, u64>("u32");
    add_short_integers();
    add_floats<float>("f32");
    add_floats<double>("f64");
    add_single_precision();
  }

  const CommonOperation* find(std::string_view name) const {
    const auto found = operations_.find(name);
    return found == operations_.end() ? nullptr : &found->second;
  }

 private:
  // In the list of names, # stands for the suffix.
  void add(const std::string& names, const std::string& suffix, CommonOperation operation) {
    std::istringstream words(names);
    for (std::string name; words >> name;) {
      while (name.find('#') != std::string::npos) name.replace(name.find('#'), 1, suffix);
      auto& [key, stored] = *operations_.try_emplace(name, operation).first;
      if (operation.name.empty()) stored.name = operation.name = key;
    }
  }

  template <class Function>
  void add(const std::string& names, const std::string& suffix, Function,
           Role role = Role::kCompute) {
    using Wide = Lanewise<Function>;
    add(names, suffix,
        {"", Versions<&Wide::run>::best(), role, Wide::kHasWideResult,
         std::vector<bool>(Wide::kWideSources.begin(), Wide::kWideSources.end())});
  }

  void add_moves() {
    add("mov.b32 cvt.u32.u32 cvt.s32.s32 cvt.s32.u32 cvt.u32.s32", "", [](u32 a) { return a; });
    add("mov.b64 cvt.u64.u64 cvt.s64.s64 cvt.s64.u64 cvt.u64.s64", "", [](u64 a) { return a; });
    add("cvt.u32.u64 cvt.s32.s64 cvt.u32.s64 cvt.s32.u64", "",
        [](u64 a) { return static_cast<u32>(a); });
    add("cvt.u32.u8 cvt.u16.u8", "", [](u8 a) { return a; });
    add("cvt.s32.s8 cvt.s16.s8", "", [](s8 a) { return a; });
    add("cvt.u16.u32 cvt.u32.u16 cvt.s32.u16", "", [](u16 a) { return a; });
    add("cvt.s32.s16", "", [](s16 a) { return a; });
    add("pack.b64", "", [](u32 low, u32 high) { return low | u64{high} << 32; });
    add("pack.b32", "", [](u16 low, u32 high) { return low | high << 16; });
    add("pack.shifted", "", [](u32 a, u32 n) { return a << (n & 31); });
    add("high.b64", "", [](u64 a) { return static_cast<u32>(a >> 32); });
    add("high.b32", "", [](u32 a) { return a >> 16; });
    add("insert", "", [](u32 into, u32 bits, u32 mask) { return (into & ~mask) | (bits & mask); });
    add("not.pred", "", [](u32 a) { return a ^ 1; });
    add("and.pred", "", [](u32 a, u32 b) { return a & b; }, Role::kCondition);
    add("or.pred", "", [](u32 a, u32 b) { return a | b; }, Role::kCondition);
    add("xor.pred", "", [](u32 a, u32 b) { return a ^ b; });
    add(
        "selp.b32 selp.u32 selp.s32 selp.f32 selp.b16 selp.u16 selp.s16", "",
        [](u32 a, u32 b, u32 c) { return c != 0 ? a : b; }, Role::kSelect);
    add(
        "selp.b64 selp.u64 selp.s64 selp.f64", "",
        [](u64 a, u64 b, u32 c) { return c != 0 ? a : b; }, Role::kSelect);
    // Divides by 2^n, towards zero.
    add("halve.s32", "", [](s32 a, u32 n) {
      return (a + static_cast<s32>(a >> 31 & ~(~0U << (n & 31)))) >> (n & 31);
    });
    add("shf.l.wrap.b32", "",
        [](u32 low, u32 high, u32 n) { return high << (n & 31) | low >> 1 >> (~n & 31); });
  }

  template <class T>
  void add_order(const std::string& type) {
    add("setp.lt.#", type, [](T a, T b) { return a < b; });
    add("setp.le.#", type, [](T a, T b) { return a <= b; });
    add("setp.gt.#", type, [](T a, T b) { return a > b; });
    add("setp.ge.#", type, [](T a, T b) { return a >= b; });
    if constexpr (std::is_integral_v<T>) {
      add("min.#", type, [](T a, T b) { return a < b ? a : b; });
      add("max.#", type, [](T a, T b) { return a > b ? a : b; });
    }
  }

  template <class U, class S>
  void add_integers(const std::string& bits) {
    constexpr u32 kBits = 8 * sizeof(U);
    add("add.s# add.u#", bits, [](U a, U b) { return a + b; });
    add("sub.s# sub.u#", bits, [](U a, U b) { return a - b; });
    add("mul.lo.s# mul.lo.u#", bits, [](U a, U b) { return a * b; });
    add("mad.lo.s# mad.lo.u#", bits, [](U a, U b, U c) { return a * b + c; });
    add("neg.s#", bits, [](U a) { return -a; });
    add("and.b#", bits, [](U a, U b) { return a & b; });
    add("or.b#", bits, [](U a, U b) { return a | b; });
    add("xor.b#", bits, [](U a, U b) { return a ^ b; });
    add("not.b#", bits, [](U a) { return ~a; });
    add("shl.b#", bits, [](U a, u32 n) { return a << (U{n} % kBits) & -U{n < kBits}; });
    add("shr.u# shr.b#", bits, [](U a, u32 n) { return a >> (U{n} % kBits) & -U{n < kBits}; });
    add("shr.s#", bits, [](S a, u32 n) { return a >> (n < kBits ? n : kBits - 1); });
    add("setp.eq.s# setp.eq.u# setp.eq.b#", bits, [](U a, U b) { return a == b; });
    add("setp.ne.s# setp.ne.u# setp.ne.b#", bits, [](U a, U b) { return a != b; });
    add_order<S>("s" + bits);
    add_order<U>("u" + bits);
  }

  template <class Narrow, class Wide>
  void add_widening(const std::string& type) {
    add(std::is_signed_v<Narrow> ? "cvt.s64.s32 cvt.u64.s32" : "cvt.u64.u32 cvt.s64.u32", "",
        [](Narrow a) { return Wide{a}; });
    add("mul.wide.#", type, [](Narrow a, Narrow b) { return Wide{a} * b; });
    add("mul.hi.#", type, [](Narrow a, Narrow b) { return static_cast<u32>(Wide{a} * b >> 32); });
    add("mad.wide.#", type, [](Narrow a, Narrow b, u64 c) { return Wide{a} * b + c; });
    add("index.#", type,
        {"", Versions<&run_index<Narrow>>::best(), Role::kCompute, true, {true, false}});
    add("cvt.rn.f32.#", type, [](Narrow a) { return static_cast<float>(a); });
    add("cvt.rn.f64.#", type, [](Narrow a) { return static_cast<double>(a); });
    // A double holds each quotient of 32 bits closely enough, and unlike integers it vectorizes.
    static constexpr auto kQuotient = [](Narrow a, Narrow b) {
      return static_cast<u32>(
          static_cast<s64>(static_cast<double>(a) / static_cast<double>(b | Narrow{b == 0})));
    };
    add("div.#", type, [](Narrow a, Narrow b) { return kQuotient(a, b) | -u32{b == 0}; });
    add("rem.#", type, [](Narrow a, Narrow b) { return (a - kQuotient(a, b) * b) | -u32{b == 0}; });
  }

  void add_short_integers() {
    add("add.s16 add.u16", "", [](u32 a, u32 b) { return a + b; });
    add("and.b16", "", [](u32 a, u32 b) { return a & b; });
    add("setp.eq.s16 setp.eq.u16 setp.eq.b16", "",
        [](u32 a, u32 b) { return ((a ^ b) & 0xffff) == 0; });
    add("setp.ne.s16 setp.ne.u16 setp.ne.b16", "",
        [](u32 a, u32 b) { return ((a ^ b) & 0xffff) != 0; });
  }

  template <class F>
  void add_floats(const std::string& type) {
    // With a rounding mode an instruction must not be fused, so it keeps a name of its own.
    for (const std::string& suffix : {type, "rn." + type}) {
      add("add.#", suffix, [](F a, F b) { return canonical(a + b); });
      add("sub.#", suffix, [](F a, F b) { return canonical(a - b); });
      add("mul.#", suffix, [](F a, F b) { return canonical(a * b); });
    }
    add("fma.rn.# mad.rn.#", type, [](F a, F b, F c) { return canonical(std::fma(a, b, c)); });
    add("product_minus.#", type, [](F a, F b, F c) { return canonical(std::fma(a, b, -c)); });
    add("minus_product.#", type, [](F a, F b, F c) { return canonical(std::fma(-a, b, c)); });
    add("div.rn.# div.full.#", type, [](F a, F b) { return canonical(a / b); });
    add("rcp.rn.# rcp.approx.#", type, [](F a) { return canonical(1 / a); });
    add("sqrt.rn.# sqrt.approx.#", type, [](F a) { return canonical(std::sqrt(a)); });
    add("neg.#", type, [](F a) { return -a; });
    add("abs.#", type, [](F a) { return std::fabs(a); });
    // Of two zeros, the negative one is the smaller, and any number beats a NaN.
    add("min.#", type, [](F a, F b) {
      const F smaller = std::isnan(b) ? a : a < b ? a : b;
      return canonical(a == b ? from_slot<F>(to_slot(a) | to_slot(b)) : smaller);
    });
    add("max.#", type, [](F a, F b) {
      const F larger = std::isnan(b) ? a : a > b ? a : b;
      return canonical(a == b ? from_slot<F>(to_slot(a) & to_slot(b)) : larger);
    });
    add_order<F>(type);
    add("setp.eq.#", type, [](F a, F b) { return a == b; });
    add("setp.neu.#", type, [](F a, F b) { return a != b; });
    add("setp.ltu.#", type, [](F a, F b) { return !(a >= b); });
    add("setp.leu.#", type, [](F a, F b) { return !(a > b); });
    add("setp.gtu.#", type, [](F a, F b) { return !(a <= b); });
    add("setp.geu.#", type, [](F a, F b) { return !(a < b); });
  }

  void add_single_precision() {
    add("cvt.f64.f32", "", [](float a) { return double{a}; });
    add("cvt.rn.f32.f64", "", [](double a) { return static_cast<float>(a); });
    add("cvt.rzi.s32.f32", "", [](float a) {
      constexpr float kLimit = 0x1p31F;
      const s32 within = static_cast<s32>(std::fabs(a) < kLimit ? a : 0);
      return a >= kLimit    ? std::numeric_limits<s32>::max()
             : a <= -kLimit ? std::numeric_limits<s32>::min()
                            : within;
    });
    add("add.ftz.f32", "",
        [](float a, float b) { return canonical(flushed(flushed(a) + flushed(b))); });
    add("sub.ftz.f32", "",
        [](float a, float b) { return canonical(flushed(flushed(a) - flushed(b))); });
    add("mul.ftz.f32", "",
        [](float a, float b) { return canonical(flushed(flushed(a) * flushed(b))); });
    static constexpr auto kFused = [](float a, float b, float c) {
      return canonical(flushed(std::fma(flushed(a), flushed(b), flushed(c))));
    };
    add("fma.rn.ftz.f32", "", kFused);
    add("product_minus.ftz.f32", "", [](float a, float b, float c) { return kFused(a, b, -c); });
    add("minus_product.ftz.f32", "", [](float a, float b, float c) { return kFused(-a, b, c); });
  }

  std::map<std::string, CommonOperation, std::less<>> operations_;
};

}  // namespace

const CommonOperation* find_common(std::string_view name) {
  static const Table& table = *new Table;
  return table.find(name);
}

Step common_step(std::string_view name, Value output, std::vector<Value> inputs) {
  const CommonOperation& operation = *find_common(name);
  Step step;
  step.name = operation.name;
  step.run = operation.run;
  step.role = operation.role;
  step.outputs = {output};
  step.inputs = std::move(inputs);
  return step;
}

Step move_step(Value to, Value from) {
  return common_step(to.is_wide ? "mov.b64" : "mov.b32", to, {from});
}

Step located_like(const Step& other, Step step) {
  step.site = other.site;
  step.outer_site = other.outer_site;
  step.is_users = other.is_users;
  step.in_library = other.in_library;
  step.in_algorithm = other.in_algorithm;
  step.location = other.location;
  step.is_made_up = other.is_made_up;
  return step;
}

}  // namespace cuda_model
