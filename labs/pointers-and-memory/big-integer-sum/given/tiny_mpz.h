#pragma once

#include <cstdint>

// A small library of big integers that are never negative, in the manner of GMP's mpz functions.

// One digit, in base 2^32.
using Limb = std::uint32_t;
constexpr int kLimbBits = 32;

struct Mpz {
  int capacity;  // How many limbs are allocated.
  int size;      // How many are in use. The highest of them is never 0.
  Limb* limbs;   // Lowest first, on the heap.
};

// Makes a number whose value is 0. Pass it to mpz_clear when you have finished with it.
void mpz_init(Mpz* number);
void mpz_clear(Mpz* number);

// Grows `sum` as needed.
void mpz_add(Mpz* sum, const Mpz* a, const Mpz* b);

// To set a number: ask for room for `size` limbs, fill them, and finish, which drops leading zeros.
Limb* mpz_limbs_write(Mpz* number, int size);
void mpz_limbs_finish(Mpz* number, int size);
