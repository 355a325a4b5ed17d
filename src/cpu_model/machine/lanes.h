#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace cuda_model {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using s8 = std::int8_t;
using s16 = std::int16_t;
using s32 = std::int32_t;
using s64 = std::int64_t;

constexpr unsigned kWarpSize = 32;

// A bit for each lane of a warp.
using Lanes = u32;
constexpr Lanes kAllLanes = ~Lanes{0};

template <class T>
using PerLane = std::array<T, kWarpSize>;

// A table, because SSE2 cannot shift each lane by its own number.
inline constexpr PerLane<Lanes> kLaneBit = [] {
  PerLane<Lanes> bits{};
  for (unsigned lane = 0; lane < kWarpSize; ++lane) bits[lane] = Lanes{1} << lane;
  return bits;
}();

inline unsigned first_lane(Lanes lanes) { return std::countr_zero(lanes); }
inline bool has_lane(Lanes lanes, unsigned lane) { return (lanes & kLaneBit[lane]) != 0; }

template <class Visit>
[[gnu::always_inline]] inline void for_each_lane(Lanes lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(first_lane(lanes));
}

// Asks of all 32 lanes, in a loop that the compiler can vectorize.
template <class Test>
[[gnu::always_inline]] inline Lanes lanes_where(Test test) {
  Lanes lanes = 0;
  for (unsigned lane = 0; lane < kWarpSize; ++lane) lanes |= kLaneBit[lane] & -Lanes{test(lane)};
  return lanes;
}

template <class T>
T load_from(const void* place) {
  T value;
  std::memcpy(&value, place, sizeof value);
  return value;
}

template <class T>
constexpr T round_up(T value, T step) {
  return (value + step - 1) / step * step;
}

// kFastest<f> points to the function f, compiled for AVX2 if this processor has it. All that f calls
// is compiled into it, unless it is marked noinline.
template <auto Function, class Signature = decltype(Function)>
struct Versions;

template <auto Function, class Result, class... Arguments>
struct Versions<Function, Result (*)(Arguments...)> {
#ifdef __x86_64__
  [[gnu::flatten,
    gnu::target("avx2,fma,bmi,bmi2,popcnt")]] static Result wide(Arguments... arguments) {
    return Function(arguments...);
  }
#endif
  static auto best() -> Result (*)(Arguments...) {
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("bmi2"))
      return &wide;
#endif
    return Function;
  }
};

template <auto Function>
inline const auto kFastest = Versions<Function>::best();

}  // namespace cuda_model
