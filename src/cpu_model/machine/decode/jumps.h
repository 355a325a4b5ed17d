#pragma once

#include "cpu_model/machine/decode/draft.h"

namespace cuda_model {

// Removes needless jumps, unused labels, and the steps that nothing can reach.
void tidy_jumps(Draft& draft);

}  // namespace cuda_model
