#pragma once

#include "cpu_model/machine/program.h"

namespace cuda_model {

// An instruction that the model does not know becomes a step that throws Unsupported if it is reached.
Draft decode(Function& function, Program& program, Sites& sites);

}  // namespace cuda_model
