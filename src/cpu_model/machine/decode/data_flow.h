#pragma once

#include "cpu_model/machine/decode/draft.h"

// Follows where a loaded value goes, which tells the checks what an access is for.
namespace cuda_model {

// Finds the loads that copy a structure. It must run before calls are inlined.
void note_copied_structures(Draft& draft);

// Where the compiler knows that a value is undefined, it leaves its register unwritten. This adds a
// fault before each store of one by the user's own code. It must run before all other rewriting.
void note_undefined_stores(Draft& draft);

// Fills in the rest of each AccessMode.
void note_uses_of_accesses(Draft& draft);

}  // namespace cuda_model
