#pragma once

#include <cstdint>

namespace cuda_model {

// Where AddressSanitizer keeps its shadow on this processor, and how many bits an address has.
#ifdef __x86_64__
constexpr std::uint64_t kShadowOffset = 0x7fff8000;
constexpr unsigned kAddressBits = 47;
#else
constexpr std::uint64_t kShadowOffset = std::uint64_t{1} << 36;
constexpr unsigned kAddressBits = 48;
#endif

}  // namespace cuda_model
