#include "big_integer_sum.h"
#include "lab_reference.h"

namespace {

constexpr Limb kAllOnes = ~Limb{0};

// Padded with zeros to kMostLimbs.
std::vector<Limb> draw_number(lab::Case& test) {
  std::vector<Limb> limbs = test.random(test.random(1, kMostLimbs), Limb{1}, kAllOnes);
  // Random limbs almost never pass on a carry that they receive.
  if (test.random(0, 7) == 0) limbs.assign(limbs.size(), kAllOnes);
  limbs.resize(kMostLimbs);
  return limbs;
}

}  // namespace

void make_case(lab::Case& test) {
  std::vector<Limb> all_a;
  std::vector<Limb> all_b;
  std::vector<Limb> limbs;
  std::vector<int> sizes;
  for (int i = 0; i < test.size(); ++i) {
    // The last sum always outgrows the longest operand.
    const std::vector<Limb> a =
        i + 1 == test.size() ? std::vector<Limb>(kMostLimbs, kAllOnes) : draw_number(test);
    const std::vector<Limb> b = draw_number(test);
    all_a.insert(all_a.end(), a.begin(), a.end());
    all_b.insert(all_b.end(), b.begin(), b.end());

    std::uint64_t column = 0;
    int size = 0;
    for (int k = 0; k <= kMostLimbs; ++k) {
      if (k < kMostLimbs) column += std::uint64_t{a[k]} + b[k];
      limbs.push_back(static_cast<Limb>(column));
      if (limbs.back() != 0) size = k + 1;
      column >>= kLimbBits;
    }
    sizes.push_back(size);
  }
  test.input("a", all_a);
  test.input("b", all_b);
  test.expect("sum_limbs", limbs);
  test.expect("sum_sizes", sizes);
}
