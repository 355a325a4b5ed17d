#include "lab_reference.h"

void make_case(lab::Case& test) {
  constexpr std::size_t kMostCells = 32;
  const int genes_each = test.dimension("genes_each", 0);
  const int count = test.is_stretched() ? test.size() * genes_each : test.size();
  // A long cell's sum stays below 2^24, so that it is exact even in a float.
  const std::vector<int> reads = test.random(count, 1, genes_each > 10000 ? 50 : 1000);
  std::vector<int> starts = {0};
  std::vector<float> shares;
  while (starts.back() < count) {
    const int first = starts.back();
    const int left = count - first;
    const int usual_genes = starts.size() == kMostCells ? left : test.random(1, left / 3 + 1);
    const int end = first + (test.is_stretched() ? genes_each : usual_genes);
    double total = 0;
    for (int i = first; i < end; ++i) total += reads[i];
    for (int i = first; i < end; ++i) shares.push_back(static_cast<float>(1e6 * reads[i] / total));
    starts.push_back(end);
  }
  test.input("reads", reads);
  test.input("starts", starts);
  test.expect("shares", shares, 1e-5);
}
