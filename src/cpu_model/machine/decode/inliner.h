#pragma once

#include "cpu_model/machine/decode/draft.h"

namespace cuda_model {

class Program;

// Replaces each call of a small function by that function's steps. In unoptimized PTX, even atomicAdd
// and fminf are calls, and the checks need to see whether an atomic's result is used.
void inline_small_calls(Draft& draft, Program& program);

}  // namespace cuda_model
