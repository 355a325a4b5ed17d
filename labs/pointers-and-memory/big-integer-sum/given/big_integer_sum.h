#pragma once

#include "tiny_mpz.h"

// Of an operand.
constexpr int kMostLimbs = 16;

// The arrays hold `count` numbers each. They and their limbs are in host memory.
void add_all(const Mpz* a, const Mpz* b, Mpz* sums, int count);
