// expect-reason: 70001 pairs
#include <algorithm>
#include <cstring>

#include "big_integer_sum.h"
#include "device_buffer.h"

// Number i has the limbs from starts[i] up to starts[i + 1] in each of the three arrays. Unlike a
// pointer, an index means the same on the host and on the device.
__global__ void add_pairs(const Limb* a, const Limb* b, Limb* sums, const std::size_t* starts,
                          int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  std::uint64_t column = 0;
  for (std::size_t k = starts[i]; k < starts[i + 1]; ++k) {
    column += std::uint64_t{a[k]} + b[k];
    sums[k] = static_cast<Limb>(column);
    column >>= kLimbBits;
  }
}

// Pads each number with zeros to fill its place.
DeviceBuffer<Limb> to_device(const Mpz* numbers, int count,
                             const std::vector<std::size_t>& starts) {
  std::vector<Limb> packed(starts.back());
  for (int i = 0; i < count; ++i) {
    for (int k = 0; k < numbers[i].size; ++k) packed[starts[i] + k] = numbers[i].limbs[k];
  }
  return DeviceBuffer<Limb>(packed);
}

void add_all(const Mpz* a, const Mpz* b, Mpz* sums, int count) {
  // The last carry needs a limb of its own.
  std::vector<std::size_t> starts(count + 1);
  for (int i = 0; i < count; ++i) starts[i + 1] = starts[i] + std::max(a[i].size, b[i].size) + 1;

  const DeviceBuffer<std::size_t> device_starts(starts);
  const DeviceBuffer<Limb> device_a = to_device(a, count, starts);
  const DeviceBuffer<Limb> device_b = to_device(b, count, starts);
  DeviceBuffer<Limb> device_sums(starts.back());

  constexpr int kBlockSize = 128;
  const int blocks = 65536 / kBlockSize;
  add_pairs<<<blocks, kBlockSize>>>(device_a.data(), device_b.data(), device_sums.data(),
                                    device_starts.data(), count);
  CUDA_CHECK(cudaGetLastError());

  const std::vector<Limb> packed = device_sums.to_host();
  for (int i = 0; i < count; ++i) {
    const int size = static_cast<int>(starts[i + 1] - starts[i]);
    std::memcpy(mpz_limbs_write(&sums[i], size), &packed[starts[i]], size * sizeof(Limb));
    mpz_limbs_finish(&sums[i], size);
  }
}
