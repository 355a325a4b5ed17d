#pragma once

#include <algorithm>

#include "cpu_model/machine/lanes.h"
#include "cpu_model/ptx/module.h"

namespace cuda_model {

enum class Rounding : u8 { kNearest, kToZero, kDown, kUp, kNearestAway };

// An instruction's name, taken apart: "cvt.rn.f32.s32" has a base, a rounding mode and two types.
struct Form {
  explicit Form(std::string_view full_name);

  std::string_view name;
  std::string_view base;
  std::vector<ptx::Type> types;
  std::vector<std::string_view> words;  // all the other modifiers

  // The modifiers that arithmetic asks about for each lane.
  Rounding rounding = Rounding::kNearest;
  bool rounds_to_whole = false;
  bool flushes = false;  // subnormal numbers to zero
  bool saturates = false;
  bool is_relu = false;
  bool is_high = false;
  bool is_wide = false;

  bool has(std::string_view word) const { return std::ranges::count(words, word) != 0; }
  // Whether each of its words is in the list, which has a space between them.
  bool has_only(std::string_view allowed) const;
  ptx::Type type() const { return types.empty() ? ptx::Type{ptx::Type::kBits, 32} : types.back(); }
};

}  // namespace cuda_model
