#pragma once

#include "lab/attempt.h"
#include "lab/judgement.h"

namespace pitfalls {

// The verdict on a build or a run that did not succeed.
Judgement ended_by(const Execution& step, std::string log);

// Runs an answer that has been built on each of the kit's cases.
Judgement try_cases(const Exercise& exercise, const Kit& kit, const Attempt& attempt, bool on_gpu);

}  // namespace pitfalls
