#include "cpu_model/host/shadow.h"

#include <sys/mman.h>

#include <algorithm>

namespace cuda_model::shadow {
namespace {

bool has_shadow = false;

void replace(Address start, std::size_t bytes, u8 from, u8 to) {
  u8* end = byte_for(start + bytes);
  // Every byte is written, so that the loop vectorizes.
  for (u8* byte = byte_for(round_up(start, kGranule)); byte < end; ++byte)
    *byte = *byte == from ? to : *byte;
}

}  // namespace

bool reserve() {
  constexpr std::size_t kBytes = (std::size_t{1} << kAddressBits) / kGranule;
  has_shadow =
      mmap(byte_for(0), kBytes, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0) == byte_for(0);
  // A core file must not hold it, and huge pages would make each touched byte cost megabytes.
  for (const int advice : {MADV_DONTDUMP, MADV_NOHUGEPAGE})
    madvise(byte_for(0), has_shadow ? kBytes : 0, advice);
  return has_shadow;
}

bool is_reserved() { return has_shadow; }

void watch(Address start, std::size_t bytes) { replace(start, bytes, 0, kWatched); }
void unwatch(Address start, std::size_t bytes) { replace(start, bytes, kWatched, 0); }

bool has_watched(Address start, std::size_t bytes) {
  return std::memchr(byte_for(start), kWatched,
                     byte_for(start + bytes - 1) - byte_for(start) + 1) != nullptr;
}

void mark_gap(Address end, Address gap_end) {
  for (u8* byte = byte_for(end); byte < byte_for(gap_end); ++byte) {
    if (*byte != kWatched)
      *byte = byte == byte_for(end) && end % kGranule != 0 ? end % kGranule : kGap;
  }
}

void clear(Address start, std::size_t bytes) {
  std::fill(byte_for(start), byte_for(start + bytes), 0);
}

std::size_t bytes_before_gap(Address start, std::size_t bytes) {
  if ((start | bytes) >> (kAddressBits - 1) > 1) return bytes;
  const u8* first = byte_for(start);
  const u8* end = byte_for(start + bytes - 1) + 1;
  const u8* gap = first;
  while (gap < end && (*gap == 0 || *gap == kWatched))
    gap += end - gap >= 8 && load_from<u64>(gap) == 0 ? 8 : 1;
  if (gap == end) return bytes;
  const Address array_end =
      start / kGranule * kGranule + (gap - first) * kGranule + (*gap < kGranule ? *gap : 0);
  return std::min<std::size_t>(bytes, std::max(array_end, start) - start);
}

}  // namespace cuda_model::shadow
