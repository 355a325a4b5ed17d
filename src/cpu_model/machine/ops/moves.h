#pragma once

#include "cpu_model/machine/decode/builder.h"

namespace cuda_model {

void decode_move(Builder& builder, const Form& form);
void decode_space_conversion(Builder& builder, const Form& form);
void decode_space_test(Builder& builder, const Form& form);

// The form's state space, or kGeneric if it names none.
ptx::Space space_in(const Form& form);

// These take part of a row of words, or put it there. `offset` counts bytes.
Value take_from_words(Builder& builder, std::span<const Value> words, std::size_t offset,
                      ptx::Type type);
void put_into_words(Builder& builder, std::span<const Value> words, std::size_t offset,
                    ptx::Type type, const Value& value);

}  // namespace cuda_model
