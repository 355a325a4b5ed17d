#include "tiny_mpz.h"

#include <cstdlib>
#include <new>

void mpz_init(Mpz* number) { *number = {0, 0, nullptr}; }

void mpz_clear(Mpz* number) {
  std::free(number->limbs);
  mpz_init(number);
}

void mpz_add(Mpz* sum, const Mpz* a, const Mpz* b) {
  const int size = (a->size > b->size ? a->size : b->size) + 1;
  Limb* limbs = mpz_limbs_write(sum, size);
  std::uint64_t column = 0;
  for (int k = 0; k < size; ++k) {
    if (k < a->size) column += a->limbs[k];
    if (k < b->size) column += b->limbs[k];
    limbs[k] = static_cast<Limb>(column);
    column >>= kLimbBits;
  }
  mpz_limbs_finish(sum, size);
}

Limb* mpz_limbs_write(Mpz* number, int size) {
  if (size <= number->capacity) return number->limbs;
  void* grown = std::realloc(number->limbs, size * sizeof(Limb));
  if (grown == nullptr) throw std::bad_alloc();
  number->limbs = static_cast<Limb*>(grown);
  while (number->capacity < size) number->limbs[number->capacity++] = 0;
  return number->limbs;
}

void mpz_limbs_finish(Mpz* number, int size) {
  while (size > 0 && number->limbs[size - 1] == 0) --size;
  number->size = size;
}
