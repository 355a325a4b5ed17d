#pragma once

#include <optional>

#include "cpu_model/host/shadow_offset.h"
#include "cpu_model/machine/addresses.h"

// The program's host code is compiled with AddressSanitizer's inline checks, but linked with the
// model's hooks. Before each access it looks at one byte for each 8 of memory, and calls a hook only if
// that byte is not 0. Ordinary host loops therefore run at nearly their own speed.
namespace cuda_model::shadow {

constexpr Address kGranule = 8;
// Other bytes mark the gaps after arrays: 1 to 7 count the bytes of a granule that come before a gap.
constexpr u8 kWatched = 0xE0;
constexpr u8 kGap = 0xFA;

inline u8* byte_for(Address address) {
  return reinterpret_cast<u8*>(pointer_to(address / kGranule + kShadowOffset));
}

// False if the system refuses the address space.
bool reserve();
bool is_reserved();

// These two change only the granules that lie wholly in the range, and leave gaps alone.
void watch(Address start, std::size_t bytes);
void unwatch(Address start, std::size_t bytes);
bool has_watched(Address start, std::size_t bytes);

// `end` is where an array ends, and `gap_end` is a multiple of 8.
void mark_gap(Address end, Address gap_end);
void clear(Address start, std::size_t bytes);
// How many of the bytes lie before the first gap.
std::size_t bytes_before_gap(Address start, std::size_t bytes);

}  // namespace cuda_model::shadow
