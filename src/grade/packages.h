#pragma once

#include "grade/archive.h"
#include "lab/course.h"

namespace pitfalls {

// A lab folder, which names no path of this machine.
ZipContents handout_of(const Course& course, const Selection& exercises, bool withhold_solutions);

// What Gradescope needs to build the grader and to run it within `minutes`. It holds the solutions.
ZipContents autograder_of(const Course& course, const Selection& exercises, size_t minutes);

}  // namespace pitfalls
