#pragma once

#include <string>

#include "catalog/catalog.h"
#include "lab/judgement.h"

namespace pitfalls {

// What a student is told of an answer that did not pass. It never holds the fix.
struct Feedback {
  std::string log;                        // The start of what the tools said, to show as it is.
  std::vector<std::string> explanations;  // A paragraph for each mistake that `explain` knows.
};

// Every text in the result is safe to print.
Feedback feedback_on(const Judgement& judgement, const Catalog& catalog);

}  // namespace pitfalls
