#pragma once

#include "lab/course.h"

namespace pitfalls {

// Both throw Error, naming the file and what is wrong with it.

// From the folder's lab.md, without its exercises.
Lab read_lab(const fs::path& folder);

Exercise read_exercise(const fs::path& folder);

}  // namespace pitfalls
