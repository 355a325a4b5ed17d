#pragma once

#include <cstddef>
#include <memory>

namespace cuda_model {

// Page faults would otherwise take as long as the checks.
void prefer_huge_pages(void* start, std::size_t bytes);

struct ReleaseZeroed {
  std::size_t bytes = 0;
  void operator()(void* start) const;
};

template <class T>
using ZeroedArray = std::unique_ptr<T[], ReleaseZeroed>;

// Throws std::bad_alloc.
void* reserve_zeroed(std::size_t bytes);

// Zeros that cost memory only where they are written.
template <class T>
ZeroedArray<T> zeroed(std::size_t count) {
  return {static_cast<T*>(reserve_zeroed(count * sizeof(T))), {count * sizeof(T)}};
}

}  // namespace cuda_model
