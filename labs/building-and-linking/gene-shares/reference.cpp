#include "lab_reference.h"

void make_case(lab::Case& test) {
  constexpr std::size_t kMostCells = 32;
  const std::vector<int> reads = test.random(test.size(), 1, 1000);
  std::vector<int> starts = {0};
  std::vector<float> shares;
  while (starts.back() < test.size()) {
    const int first = starts.back();
    const int left = test.size() - first;
    const int end = first + (starts.size() == kMostCells ? left : test.random(1, left / 3 + 1));
    double total = 0;
    for (int i = first; i < end; ++i) total += reads[i];
    for (int i = first; i < end; ++i) shares.push_back(static_cast<float>(1e6 * reads[i] / total));
    starts.push_back(end);
  }
  test.input("reads", reads);
  test.input("starts", starts);
  test.expect("shares", shares, 1e-5);
}
