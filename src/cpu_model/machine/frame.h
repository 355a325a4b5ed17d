#pragma once

#include <memory>
#include <unordered_map>

#include "cpu_model/machine/instruction.h"

namespace cuda_model {

// One call of a routine, by the lanes that made it together.
struct Frame {
  struct alignas(64) Line {
    char bytes[64];
  };

  const Routine* routine = nullptr;
  std::vector<Line> storage;
  Frame* caller = nullptr;
  const Instruction* call = nullptr;  // in the caller
  Lanes lanes = 0;                    // that have not left it
  u32 depth = 0;
  u32 recursions = 0;
  u32 stack_offset = 0;  // of its locals
  Site users_site = 0;   // the user's line that it was called from

  char* registers() { return reinterpret_cast<char*>(storage.data()); }
  // The user's line nearest to one of its instructions.
  Site site_of(const Instruction& instruction) const {
    return instruction.is_users || users_site == 0 ? instruction.site : users_site;
  }
};

// Keeps the frames that are not in use, since nearly every warp needs the same ones again.
class FramePool {
 public:
  Frame& take(const Routine& routine) {
    std::vector<Frame*>& idle = idle_[&routine];
    if (idle.empty()) {
      idle.push_back(frames_.emplace_back(std::make_unique<Frame>()).get());
      idle.back()->routine = &routine;
      idle.back()->storage.resize(routine.register_bytes / sizeof(Frame::Line));
    }
    Frame& frame = *idle.back();
    idle.pop_back();
    return frame;
  }
  void give_back(Frame& frame) { idle_[frame.routine].push_back(&frame); }

 private:
  std::vector<std::unique_ptr<Frame>> frames_;
  std::unordered_map<const Routine*, std::vector<Frame*>> idle_;
};

}  // namespace cuda_model
