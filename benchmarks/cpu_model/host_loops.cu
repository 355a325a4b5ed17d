// Plain host loops, for what the CPU model's hooks cost. Usage: host_loops product|compare
#include <cstdio>
#include <cstring>
#include <vector>

// A reference answer, as a CUDA program computes one.
float multiply(const float* a, const float* b, float* product, int size) {
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      float sum = 0;
      for (int k = 0; k < size; ++k) sum += a[row * size + k] * b[k * size + column];
      product[row * size + column] = sum;
    }
  }
  return product[size];
}

// The hooks' worst case: little but loads, in a loop that an optimizer vectorizes.
float count_differences(float* a, const float* b) {
  constexpr int kLength = 1 << 16;
  int differences = 0;
  for (int round = 0; round < 4096; ++round) {
    a[round] = 2;
    for (int i = 0; i < kLength; ++i) differences += a[i] != b[i] ? 1 : 0;
  }
  return static_cast<float>(differences);
}

int main(int argc, char** argv) {
  constexpr int kSize = 600;
  if (argc != 2) return 1;
  std::vector<float> a(kSize * kSize, 1);
  const std::vector<float> b = a;
  std::vector<float> product = a;
  const bool multiplies = std::strcmp(argv[1], "product") == 0;
  std::printf("%f\n", multiplies ? multiply(a.data(), b.data(), product.data(), kSize)
                                 : count_differences(a.data(), b.data()));
}
