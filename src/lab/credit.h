#pragma once

#include <vector>

#include "lab/judgement.h"

// The rule for partial credit, which docs/grading.md states.
namespace pitfalls {

struct CaseCredit {
  CaseResult result;
  bool starter_passes = false;  // Known only where it matters.
  double share = 0;             // Of the exercise's points. Below 0 for a case that was broken.
};

// Whether the shares depend on the starter's verdict, which costs a build.
bool is_partly_right(const Judgement& answer);

// `starter` may be empty unless the answer is partly right.
std::vector<CaseCredit> weigh_cases(const Judgement& answer, const Judgement& starter);

// From 0 to 1.
double credit_for(Status status, const std::vector<CaseCredit>& cases);

}  // namespace pitfalls
