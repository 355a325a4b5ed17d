#pragma once

#include <map>

#include "cpu_model/machine/allocation.h"

namespace cuda_model {

// Marks the addresses of CUDA's allocations as watched. Writing the marks would cost memory for
// allocations that nothing touches, so one small file of marks is mapped again and again.
class ArenaShadow {
 public:
  void add(const Allocation& allocation);
  void remove(const Allocation& allocation);

 private:
  void map_piece(u64 piece);
  void unmap_idle_pieces();

  int file_ = -1;
  std::map<u64, unsigned> users_;  // of each piece that is mapped
  std::size_t sweep_at_ = 0;
};

}  // namespace cuda_model
