#pragma once

#include <cstddef>
#include <type_traits>

// A view of device memory, whose elements only device code can reach.
template <typename T>
class DeviceSpan {
  static_assert(std::is_trivially_copyable<T>::value, "elements must be trivially copyable");

 public:
  __host__ __device__ DeviceSpan(T* data, std::size_t size) : data_(data), size_(size) {}

  __host__ __device__ std::size_t size() const { return size_; }
  __device__ T& operator[](std::size_t index) const { return data_[index]; }

 private:
  T* data_;
  std::size_t size_;
};
