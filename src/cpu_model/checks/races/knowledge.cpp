#include "cpu_model/checks/races/knowledge.h"

#include <algorithm>

namespace cuda_model {
namespace {

bool is_published(const ReleaseLog::Entries& entries, Serial who, Time time, u32 length,
                  Serial own_block) {
  const auto found = entries.find(who);
  if (found == entries.end()) return false;
  for (auto entry = found->second.rbegin(); entry != found->second.rend(); ++entry) {
    if (entry->position < length && (entry->only_block == 0 || entry->only_block == own_block))
      return time < entry->before;
  }
  return false;
}

// Returns whether that was news.
bool add_entry(ReleaseLog& log, ReleaseLog::Entries& entries, Serial who, Time before,
               Serial only_block) {
  if (before == 0) return false;
  std::vector<ReleaseLog::Entry>& list = entries[who];
  if (!list.empty() && list.back().before >= before &&
      (list.back().only_block == 0 || only_block != 0))
    return false;
  list.push_back({log.length++, before, only_block});
  return true;
}

}  // namespace

void Knowledge::add(const ReleaseLog* log, u32 length) {
  const auto place = std::ranges::lower_bound(prefixes_, std::pair(log, 0U));
  if (place != prefixes_.end() && place->first == log) {
    place->second = std::max(place->second, length);
  } else {
    prefixes_.emplace(place, log, length);
  }
}

void Knowledge::join(const Knowledge& other) {
  for (const auto& [log, length] : other.prefixes_) add(log, length);
}

bool Knowledge::covers(const Stamp& access, Serial own_block) const {
  return std::ranges::any_of(prefixes_, [&](const auto& prefix) {
    const auto& [log, length] = prefix;
    return is_published(log->threads, access.thread, access.time, length, own_block) ||
           is_published(log->blocks, access.block, access.time, length, own_block);
  });
}

bool Viewpoint::covers(const Stamp& access) const {
  if (access.thread == own.thread) return access.time < own.time;
  if (access.block == own.block) {
    const Serial rank = access.thread - own.block;
    const bool same_warp =
        !lanes.empty() && rank / kWarpSize == (own.thread - own.block) / kWarpSize;
    if (access.time < barrier_time || (same_warp && access.time < lanes[rank % kWarpSize]))
      return true;
  }
  return knowledge.covers(access, own.block);
}

void ReleaseLog::publish(const Viewpoint& seen, Serial only_block) {
  if (!add_entry(*this, threads, seen.own.thread, seen.own.time, only_block)) return;
  add_entry(*this, blocks, seen.own.block, seen.barrier_time, only_block);
  const Serial lane_zero = seen.own.thread - (seen.own.thread - seen.own.block) % kWarpSize;
  for (std::size_t lane = 0; lane < seen.lanes.size(); ++lane)
    add_entry(*this, threads, lane_zero + lane, seen.lanes[lane], only_block);
  inherited.join(seen.knowledge);
}

}  // namespace cuda_model
