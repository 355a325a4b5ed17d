#include "cpu_model/checks/races/pending_copies.h"

#include <algorithm>

namespace cuda_model {

std::optional<std::size_t> PendingCopies::Entry::overlap(std::size_t offset,
                                                         std::size_t bytes) const {
  const auto row = std::ranges::partition_point(
      row_starts, [&](std::size_t start) { return start + row_bytes <= offset; });
  if (row == row_starts.end() || *row >= offset + bytes) return std::nullopt;
  return std::max(*row, offset);
}

void PendingCopies::add(const Copy& copy, std::span<const Transfer> rows, bool writes,
                        const Clock& host) {
  constexpr std::size_t kMostKept = 1024;
  Entry entry{copy.operation.first_serial,
              copy.operation.stream,
              copy.operation.site,
              writes,
              rows[0].bytes,
              {}};
  for (const Transfer& row : rows) entry.row_starts.push_back(row.offset);
  std::erase_if(entries_, [&](const Entry& old) {
    const bool is_repeated = old.row_starts == entry.row_starts &&
                             old.row_bytes == entry.row_bytes && (writes || !old.writes);
    return (is_repeated ? copy.follows : host).covers(old.serial, old.stream);
  });
  if (entries_.size() == kMostKept) entries_.erase(entries_.begin());
  entries_.push_back(std::move(entry));
  asker_ = 0;
}

const std::vector<const PendingCopies::Entry*>& PendingCopies::unfinished(const Clock& clock,
                                                                          Serial asker) {
  if (std::exchange(asker_, asker) == asker && asker != 0) return unfinished_;
  unfinished_.clear();
  for (const Entry& entry : entries_) {
    if (!clock.covers(entry.serial, entry.stream)) unfinished_.push_back(&entry);
  }
  return unfinished_;
}

}  // namespace cuda_model
