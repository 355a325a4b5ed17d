#pragma once

#include "cpu_model/machine/decode/builder.h"

namespace cuda_model {

// Any instruction whose result depends on its own lane's operands alone.
void decode_arithmetic(Builder& builder, const Form& form);

}  // namespace cuda_model
