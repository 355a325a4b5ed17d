#pragma once

#include "cpu_model/machine/events.h"

namespace cuda_model {

// The copies of one allocation that the host has not waited for. They are kept as ranges, because a
// record in each cell would cost as much memory as the data.
class PendingCopies {
 public:
  struct Entry {
    Serial serial;
    StreamId stream;
    Site site;
    bool writes;
    std::size_t row_bytes;
    std::vector<std::size_t> row_starts;  // ascending

    // The first byte of the range that it touches, if any.
    std::optional<std::size_t> overlap(std::size_t offset, std::size_t bytes) const;
  };

  explicit PendingCopies(const Allocation&) {}

  void add(const Copy& copy, std::span<const Transfer> rows, bool writes, const Clock& host);
  // Those that the clock does not cover. `asker` names the clock's state, so that the answer is kept.
  const std::vector<const Entry*>& unfinished(const Clock& clock, Serial asker);
  const std::vector<const Entry*>& unfinished(const Clock& clock) { return unfinished(clock, 0); }

 private:
  std::vector<Entry> entries_;
  std::vector<const Entry*> unfinished_;
  Serial asker_ = 0;
};

}  // namespace cuda_model
