#pragma once

#include "cpu_model/machine/decode/builder.h"

namespace cuda_model {

// Reads a register such as %tid.x.
Value add_special_register(Builder& builder, std::string_view name);

}  // namespace cuda_model
