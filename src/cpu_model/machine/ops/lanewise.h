#pragma once

#include <type_traits>
#include <utility>

#include "cpu_model/machine/warp.h"

// Turns a function of one lane's values into a handler for all 32, in loops that vectorize.
namespace cuda_model {

#ifdef __clang__  // which only lints this code
#define CUDA_MODEL_INDEPENDENT_LANES
#else
#define CUDA_MODEL_INDEPENDENT_LANES _Pragma("GCC ivdep")
#endif

template <class T>
using Slot = std::conditional_t<sizeof(T) == 8, u64, u32>;

template <class T>
[[gnu::always_inline]] inline T from_slot(Slot<T> bits) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::bit_cast<T>(bits);
  } else {
    return static_cast<T>(bits);
  }
}

template <class T>
[[gnu::always_inline]] inline Slot<T> to_slot(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::bit_cast<Slot<T>>(value);
  } else {
    return static_cast<Slot<T>>(
        value);  // NOLINT(bugprone-signed-char-misuse): it must extend the sign
  }
}

// Sets a result of the instruction, in the active lanes at least, to `value_of(lane)`. The result may
// be one of the sources, but no lane reads another's value.
template <class Bits, class ValueOf>
[[gnu::always_inline]] inline void write_lanes(Warp& warp, const Instruction& instruction,
                                               unsigned result, ValueOf value_of) {
  Bits* target = warp.values<Bits>(instruction.operands[result]);
  const Lanes active = warp.active;
  if (active == kAllLanes || instruction.writes_all_lanes) {
    CUDA_MODEL_INDEPENDENT_LANES
    for (unsigned lane = 0; lane < kWarpSize; ++lane) target[lane] = value_of(lane);
    return;
  }
  CUDA_MODEL_INDEPENDENT_LANES
  for (unsigned lane = 0; lane < kWarpSize; ++lane) {
    const Bits keep = -static_cast<Bits>((active & kLaneBit[lane]) == 0);
    target[lane] = (target[lane] & keep) | (value_of(lane) & ~keep);
  }
}

template <class Function, class Call = decltype(&Function::operator())>
struct Lanewise;

template <class Function, class Result, class... Sources>
struct Lanewise<Function, Result (Function::*)(Sources...) const> {
  static constexpr bool kHasWideResult = sizeof(Result) == 8;
  static constexpr std::array<bool, sizeof...(Sources)> kWideSources = {(sizeof(Sources) == 8)...};

  static const Instruction* run(Warp& warp, const Instruction& instruction) {
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
      [&](const Slot<Sources>*... sources) {
        write_lanes<Slot<Result>>(warp, instruction, 0, [=](unsigned lane) {
          return to_slot(Function()(from_slot<Sources>(sources[lane])...));
        });
      }(warp.values<Slot<Sources>>(instruction.operands[1 + kIndex])...);
    }(std::index_sequence_for<Sources...>());
    return instruction.next();
  }
};

// The lanes in which a predicate is true, active or not.
[[gnu::always_inline]] inline Lanes true_lanes(const Warp& warp, const Operand& predicate) {
  const u32* values = warp.values<u32>(predicate);
  return lanes_where([=](unsigned lane) { return values[lane] != 0; });
}

}  // namespace cuda_model
