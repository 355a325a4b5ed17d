#pragma once

#include "base/files.h"

namespace pitfalls {

// The folder that holds docs/pitfalls, samples, expected_failures and labs: the checkout for a
// program in a build tree, and its mirror in the prefix for an installed one. Never write there.
fs::path data_root();

}  // namespace pitfalls
