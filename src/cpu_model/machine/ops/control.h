#pragma once

#include "cpu_model/machine/decode/builder.h"
#include "cpu_model/machine/ops/common.h"

// Branches, calls, and the ways in which a thread ends.
namespace cuda_model {

void decode_branch(Builder& builder, const Form& form);
void decode_indexed_branch(Builder& builder, const Form& form);
void decode_call(Builder& builder, const Form& form);
void decode_return(Builder& builder, const Form& form);
void decode_trap(Builder& builder, const Form& form);

void add_branch(Builder& builder, const ptx::Operand& condition, u32 label);
void add_unsupported(Builder& builder, const Unsupported& missing);

Step label_step(u32 label);
Step jump_step(u32 label);
Step fault_step(Fault::Kind kind, cudaError_t error);
Step return_step();
Step exit_step(bool by_return);

inline bool is_negated_branch(const Step& branch) { return branch.immediate != 0; }
inline void negate_branch(Step& branch) { branch.immediate = ~branch.immediate; }
inline Function& callee_of(const Instruction& call) {
  return const_cast<Function&>(call.detail<Function>());
}

}  // namespace cuda_model
