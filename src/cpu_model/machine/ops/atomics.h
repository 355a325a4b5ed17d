#pragma once

#include "cpu_model/machine/decode/builder.h"

namespace cuda_model {

void decode_atomic(Builder& builder, const Form& form);
void decode_fence(Builder& builder, const Form& form);

}  // namespace cuda_model
