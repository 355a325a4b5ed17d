#include "cpu_model/checks/races/history.h"

#include <algorithm>
#include <numeric>

namespace cuda_model {
namespace {

// Between them, these two keep a record within 32 bits.
constexpr Record kHighestFirst = Record{1} << 31;
constexpr std::size_t kMostEvents = std::size_t{1} << 25;

template <class Visit>
void for_each_record(Cells& cells, Visit visit) {
  for (const auto& column : cells.columns) {
    for (std::size_t cell = 0; column && cell < cells.count(); ++cell) {
      if (column[cell] != 0) visit(column[cell]);
    }
  }
  for (Cells::DeferredRead& read : cells.deferred) visit(read.record);
}

}  // namespace

Record* Cells::add_column(Column which) {
  columns[which] = zeroed<Record>(count());
  return columns[which].get();
}

void Cells::refine(u64 alignment) {
  const unsigned coarse =
      std::exchange(shift, std::min<unsigned>(shift, std::countr_zero(alignment)));
  for (auto& column : columns) {
    if (!column || shift == coarse) continue;
    ZeroedArray<Record> finer = zeroed<Record>(count());
    for (std::size_t cell = 0; cell < count(); ++cell) {
      if (const Record record = column[cell >> (coarse - shift)]) finer[cell] = record;
    }
    column = std::move(finer);
  }
}

Record History::first_from(Serial serial) const {
  const auto found = std::ranges::partition_point(
      events_, [=](const Event& event) { return event.lane_zero < serial; });
  return first_ + (found - events_.begin()) * kWarpSize;
}

void History::forget_everything() {
  first_ = end();
  events_.clear();
  if (first_ > kHighestFirst) {
    marks = {first_, first_, first_, first_, first_};
    renumber_events();
  }
  marks = {first_, first_, first_, first_, first_};
}

void History::compact() {
  // Each cell must be read, so it waits until there are enough events to be worth that.
  std::size_t cell_count = 0;
  cells.for_each([&](const Cells& some) { cell_count += some.count(); });
  const std::size_t worthwhile = std::clamp(cell_count / 8, kFewestToCompact, kMostEvents);
  if (events_.size() >= worthwhile) renumber_events();
  if (events_.size() == kMostEvents)
    throw Unsupported{"more accesses between two synchronizations than the race check can hold"};
  compact_at_ = std::min(std::max(worthwhile, 2 * events_.size()), kMostEvents);
}

void History::renumber_events() {
  // After the sum, each element is the count of live events before that one.
  std::vector<u32> live(events_.size() + 2);
  cells.for_each([&](Cells& some) {
    for_each_record(some, [&](Record record) {
      if (record >= first_) live[(record - first_) / kWarpSize + 1] = 1;
    });
  });
  std::size_t kept = 0;
  for (std::size_t i = 0; i < events_.size(); ++i) {
    if (live[i + 1] != 0) events_[kept++] = events_[i];
  }
  events_.resize(kept);
  std::partial_sum(live.begin(), live.end(), live.begin());

  const auto renumber = [&](Record& record) {
    record = record < first_
                 ? 0
                 : (live[(record - first_) / kWarpSize] + 1) * kWarpSize + record % kWarpSize;
  };
  const auto renumber_marks = [&](Marks& some) {
    for (Record* mark : {&some.settled, &some.block, &some.barrier, &some.turn, &some.warp_sync})
      renumber(*mark = std::max(*mark, first_));
  };
  cells.for_each([&](Cells& some) {
    for_each_record(some, renumber);
    for (Record* newest : {&some.newest_write, &some.newest_read, &some.newest_atomic})
      renumber(*newest);
    for (Cells::DeferredRead& read : some.deferred) renumber_marks(read.marks);
  });
  renumber_marks(marks);
  first_ = kWarpSize;
  recent_ = {};
}

}  // namespace cuda_model
