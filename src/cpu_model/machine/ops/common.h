#pragma once

#include "cpu_model/machine/decode/draft.h"

// The instructions on which programs spend their time, each with a handler of its own for all 32 lanes.
// The rest of the arithmetic runs a lane at a time.
namespace cuda_model {

struct CommonOperation {
  std::string_view name;  // the first of its names
  Handler run;
  Role role;
  bool has_wide_result;
  std::vector<bool> wide_sources;
};

// Null if it is not one of them.
const CommonOperation* find_common(std::string_view name);

// The values must have the operation's widths.
Step common_step(std::string_view name, Value output, std::vector<Value> inputs);
Step move_step(Value to, Value from);

// The step, at the other's place in the source.
Step located_like(const Step& other, Step step);

}  // namespace cuda_model
