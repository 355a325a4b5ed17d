#pragma once

#include "cpu_model/machine/decode/builder.h"

// The functions that kernels call and that have no PTX: the heap, printf, assert and child launches.
namespace cuda_model {

// False if it is not one of them. `is_defined` says that the program has PTX of that name.
bool add_builtin(Builder& builder, std::string_view name, bool is_defined,
                 const std::vector<Value>& results, const std::vector<Value>& arguments);

std::string describe_missing_function(std::string_view name);

}  // namespace cuda_model
