#pragma once

#include "cpu_model/machine/lanes.h"

// The model's address space. A pointer to shared or local memory says which array it was made from,
// so that an overrun cannot land in the next one unseen.
namespace cuda_model {

using Address = u64;

inline Address address_of(const volatile void* pointer) {
  return reinterpret_cast<Address>(pointer);
}
inline char* pointer_to(Address address) {
  return reinterpret_cast<char*>(address);  // NOLINT(performance-no-int-to-ptr)
}

// Global memory is real memory of this process. Fixed addresses, far from what Linux uses, make a
// program's pointers the same on every run.
constexpr Address kArenaBytes = Address{1} << 41;
constexpr Address kGlobalArena = Address{3} << 44;
constexpr Address kHeapArena = kGlobalArena + kArenaBytes;
inline bool is_in_arenas(Address address) { return address - kGlobalArena < 2 * kArenaBytes; }

// The other windows lie where no process has memory.
constexpr Address kFunctionWindow = Address{4} << 60;
constexpr Address kArgumentWindow = Address{5} << 60;
constexpr Address kSharedWindow = Address{6} << 60;
constexpr Address kLocalWindow = Address{7} << 60;
inline Address window_of(Address address) { return address & Address{15} << 60; }

// Each shared variable has a numbered slot of the 32-bit shared space, and starts part of the way in.
constexpr unsigned kSharedSlotBits = 19;
constexpr u32 kSharedSlots = u32{1} << (31 - kSharedSlotBits);
constexpr u32 kDynamicSharedSlot = 1;
constexpr u32 kReservedSharedSlot = 2;  // what CUDA keeps for cooperative groups
constexpr u32 shared_address(u32 slot) { return slot << kSharedSlotBits | u32{1} << 17; }

// A local address holds the number of its array, its thread's rank, and its place in that thread's
// stack.
constexpr unsigned kLocalRankShift = 34;
constexpr unsigned kLocalArrayShift = 44;
constexpr u32 kLocalArrays = u32{1} << 16;
constexpr Address kLocalOrigin = Address{1} << (kLocalRankShift - 1);
constexpr Address local_address(u32 array, unsigned rank, u32 offset) {
  return kLocalWindow | Address{array} << kLocalArrayShift | Address{rank} << kLocalRankShift |
         (kLocalOrigin + offset);
}
inline u32 local_array_of(Address address) {
  return address >> kLocalArrayShift & (kLocalArrays - 1);
}
inline unsigned local_rank_of(Address address) { return address >> kLocalRankShift & 1023; }
inline s64 stack_offset_of(Address address) {
  return static_cast<s64>((address & (2 * kLocalOrigin - 1)) - kLocalOrigin);
}

}  // namespace cuda_model
