#include <algorithm>

#include "big_integer_sum.h"
#include "device_buffer.h"

__device__ void add(Mpz& sum, const Mpz& a, const Mpz& b) {
  int size = max(a.size, b.size);
  std::uint64_t column = 0;
  for (int k = 0; k < size; ++k) {
    if (k < a.size) column += a.limbs[k];
    if (k < b.size) column += b.limbs[k];
    sum.limbs[k] = static_cast<Limb>(column);
    column >>= kLimbBits;
  }
  if (column != 0) sum.limbs[size++] = 1;
  sum.size = size;
}

__global__ void add_pairs(const Mpz* a, const Mpz* b, Mpz* sums, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) add(sums[i], a[i], b[i]);
}

DeviceBuffer<Mpz> to_device(const Mpz* numbers, int count) {
  return DeviceBuffer<Mpz>(std::vector<Mpz>(numbers, numbers + count));
}

void add_all(const Mpz* a, const Mpz* b, Mpz* sums, int count) {
  const DeviceBuffer<Mpz> device_a = to_device(a, count);
  const DeviceBuffer<Mpz> device_b = to_device(b, count);

  // The kernel cannot call realloc, so every sum gets its limbs beforehand.
  std::vector<DeviceBuffer<Limb>> storage;
  std::vector<Mpz> blank_sums;
  for (int i = 0; i < count; ++i) {
    const int capacity = std::max(a[i].size, b[i].size);
    storage.emplace_back(capacity);
    blank_sums.push_back({capacity, 0, storage.back().data()});
  }
  DeviceBuffer<Mpz> device_sums(blank_sums);

  constexpr int kBlockSize = 128;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  add_pairs<<<blocks, kBlockSize>>>(device_a.data(), device_b.data(), device_sums.data(), count);
  CUDA_CHECK(cudaGetLastError());

  const std::vector<Mpz> results = device_sums.to_host();
  for (int i = 0; i < count; ++i) {
    const int size = results[i].size;
    Limb* limbs = mpz_limbs_write(&sums[i], size);
    CUDA_CHECK(cudaMemcpy(limbs, results[i].limbs, size, cudaMemcpyDeviceToHost));
    mpz_limbs_finish(&sums[i], size);
  }
}
