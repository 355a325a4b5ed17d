#pragma once

#include "cpu_model/machine/decode/draft.h"

namespace cuda_model {

// nvcc writes memcpy and memset as loops over bytes. Each becomes one step, which is faster, and is
// reported as the one access that the user wrote.
void replace_byte_loops(Draft& draft);

}  // namespace cuda_model
