#pragma once

#include "cpu_model/checks/races/knowledge.h"
#include "cpu_model/machine/events.h"
#include "cpu_model/system/pages.h"

// Shadow memory: the last accesses to each cell. docs/race-detector.md explains the design.
namespace cuda_model {

// What one instruction's accesses have in common, for all lanes of a warp.
struct Event {
  Serial lane_zero;
  Time time;
  Site site : 24;
  AccessKind kind : 3;
  Scope scope : 2;
  bool decides : 1;
  bool is_used : 1;
  bool in_algorithm : 1;
};

// An event's number times 32, plus a lane. Later events have higher numbers, and 0 is no access.
using Record = u32;

// Records that are plainly before the running warp's next access, which most are, lie in these ranges.
struct Marks {
  Record settled = kWarpSize;  // below: work that this grid follows
  Record block = kWarpSize;    // up to `barrier`: this block, before its last barrier
  Record barrier = kWarpSize;
  Record turn =
      kWarpSize;  // from here: this warp, and up to `warp_sync` before its last __syncwarp()
  Record warp_sync = kWarpSize;

  bool precedes(Record record, unsigned lane) const {
    // With no branches, it vectorizes.
    return static_cast<int>(record < settled) | static_cast<int>(record - block < barrier - block) |
           (static_cast<int>(record >= turn) &
            (static_cast<int>(record < warp_sync) | static_cast<int>(record % kWarpSize == lane)));
  }
};

// The records of one allocation. A column takes no memory until it is needed.
struct Cells {
  enum Column : u8 { kWrite, kRead, kOtherRead, kAtomic, kOtherAtomic, kColumns };

  // Reads that are entered only if a write comes before the next barrier, which is seldom.
  struct DeferredRead {
    // The offsets are filled in next, and zeroing them first would cost as much.
    DeferredRead(const Marks& then, Record lane_zero, Lanes readers, u32 size)
        : marks(then), record(lane_zero), lanes(readers), bytes(size) {}

    PerLane<u32> offsets;
    Marks marks;
    Record record;
    Lanes lanes;
    u32 bytes;
  };

  explicit Cells(const Allocation& allocation) : size(allocation.size) {}

  std::size_t count() const { return (size >> shift) + 1; }
  Record* column(Column which) { return columns[which] ? columns[which].get() : add_column(which); }
  [[gnu::noinline]] Record* add_column(Column which);
  // Shrinks the cells until they are no larger than `alignment`'s lowest bit.
  [[gnu::noinline]] void refine(u64 alignment);

  std::size_t size;
  unsigned shift = 4;  // a cell has 1 << shift bytes
  std::array<ZeroedArray<Record>, kColumns> columns;
  // No record of that sort is later.
  Record newest_write = 0;
  Record newest_read = 0;
  Record newest_atomic = 0;
  bool has_block_atomics = false;
  std::vector<DeferredRead> deferred;
};

// The events, and the cells that refer to them, of all global memory or of all shared memory.
class History {
 public:
  Marks marks;
  PerAllocation<Cells> cells;

  // The record of lane 0. A loop that repeats an event gets the same one again.
  Record record_of(const Instruction& instruction, const AccessMode& mode, Site site,
                   Serial lane_zero, Time time) {
    Recent& recent = recent_[address_of(&instruction) / sizeof(Instruction) % recent_.size()];
    if (recent.record < marks.warp_sync || recent.instruction != &instruction ||
        recent.site != site || recent.time != time || recent.kind != mode.kind) {
      recent = {&instruction,
                add(Event{lane_zero, time, site, mode.kind, mode.scope, mode.decides, mode.is_used,
                          instruction.in_algorithm}),
                site, time, mode.kind};
    }
    return recent.record;
  }
  const Event& event_of(Record record) const { return events_[(record - first_) / kWarpSize]; }
  Serial thread_of(Record record) const { return event_of(record).lane_zero + record % kWarpSize; }
  Record end() const { return first_ + events_.size() * kWarpSize; }
  // The first record whose thread has at least this serial, which must be an operation's first.
  Record first_from(Serial serial) const;

  void begin_turn() { marks.turn = marks.warp_sync = end(); }
  // All that has happened is before all that will.
  void forget_everything();

 private:
  struct Recent {
    const Instruction* instruction;
    Record record;
    Site site;
    Time time;
    AccessKind kind;
  };

  Record add(const Event& event) {
    if (events_.size() >= compact_at_) compact();
    events_.push_back(event);
    return end() - kWarpSize;
  }
  // Drops the events that no cell refers to any longer.
  [[gnu::noinline]] void compact();
  void renumber_events();

  static constexpr std::size_t kFewestToCompact = 1 << 16;

  std::vector<Event> events_;
  Record first_ = kWarpSize;
  std::array<Recent, 256> recent_{};
  std::size_t compact_at_ = kFewestToCompact;
};

}  // namespace cuda_model
