#include "big_integer_sum.h"
#include "lab_driver.h"

namespace {

// Each number comes as kMostLimbs limbs, padded with zeros.
std::vector<Mpz> to_numbers(const std::vector<Limb>& padded) {
  std::vector<Mpz> numbers(padded.size() / kMostLimbs);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Limb* limbs = &padded[i * kMostLimbs];
    int size = kMostLimbs;
    while (size > 1 && limbs[size - 1] == 0) --size;
    mpz_init(&numbers[i]);
    std::memcpy(mpz_limbs_write(&numbers[i], size), limbs, size * sizeof(Limb));
    mpz_limbs_finish(&numbers[i], size);
  }
  return numbers;
}

}  // namespace

void run_case(const lab::Io& io) {
  std::vector<Mpz> a = to_numbers(io.input<Limb>("a"));
  std::vector<Mpz> b = to_numbers(io.input<Limb>("b"));
  std::vector<Mpz> sums(a.size());
  for (Mpz& sum : sums) mpz_init(&sum);
  add_all(a.data(), b.data(), sums.data(), static_cast<int>(sums.size()));

  std::vector<Limb> limbs;
  std::vector<int> sizes;
  for (const Mpz& sum : sums) {
    for (int k = 0; k <= kMostLimbs; ++k) limbs.push_back(k < sum.size ? sum.limbs[k] : 0);
    sizes.push_back(sum.size);
  }
  io.result("sum_limbs", limbs);
  io.result("sum_sizes", sizes);
  for (std::vector<Mpz>* numbers : {&a, &b, &sums}) {
    for (Mpz& number : *numbers) mpz_clear(&number);
  }
}
