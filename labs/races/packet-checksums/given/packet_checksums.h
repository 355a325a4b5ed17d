#pragma once

#include <cstdint>

struct Packet {
  std::uint16_t words[16];
};

// `packets` is in pinned host memory, and `checksums` in device memory. Both hold `count` elements.
void find_checksums(const Packet* packets, int count, unsigned* checksums);
