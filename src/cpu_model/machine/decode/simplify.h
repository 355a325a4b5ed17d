#pragma once

#include "cpu_model/machine/decode/draft.h"

namespace cuda_model {

// Unoptimized PTX spends most of its instructions on moves, jumps and addresses. This merges those,
// and fuses multiplications with additions as a GPU does. It never removes or moves an access.
void simplify(Draft& draft);

}  // namespace cuda_model
