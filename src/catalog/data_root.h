#pragma once

#include "catalog/text.h"

namespace pitfalls {

// Where this program's own file lies, with symbolic links followed.
fs::path command_folder();

// The folder that holds docs/pitfalls, samples, expected_failures and labs: the checkout for a
// program in a build tree, and its mirror in the prefix for an installed one. Never write there.
fs::path data_root();

}  // namespace pitfalls
