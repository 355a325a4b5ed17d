#include "cpu_model/system/pages.h"

#include <sys/mman.h>

#include <cstdlib>

namespace cuda_model {
namespace {

constexpr std::size_t kLeastMappedBytes = std::size_t{1} << 20;

}  // namespace

void prefer_huge_pages(void* start, std::size_t bytes) {
  constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;
  if (std::align(kHugePageBytes, kHugePageBytes, start, bytes) != nullptr) {
    madvise(start, bytes / kHugePageBytes * kHugePageBytes, MADV_HUGEPAGE);
  }
}

void* reserve_zeroed(std::size_t bytes) {
  void* start = bytes < kLeastMappedBytes
                    ? std::calloc(bytes + 1, 1)
                    : mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == nullptr || start == MAP_FAILED) throw std::bad_alloc();
  prefer_huge_pages(start, bytes);
  return start;
}

void ReleaseZeroed::operator()(void* start) const {
  if (bytes < kLeastMappedBytes) {
    std::free(start);
  } else {
    munmap(start, bytes);
  }
}

}  // namespace cuda_model
