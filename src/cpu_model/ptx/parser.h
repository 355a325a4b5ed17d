#pragma once

#include "cpu_model/ptx/lexer.h"

namespace cuda_model::ptx {

// Throws ParseError. An instruction whose operands cannot be read is only marked as malformed, since
// the program may never reach it. The text must outlive the module.
Module parse(std::string_view text);

}  // namespace cuda_model::ptx
