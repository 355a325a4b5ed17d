#include "cpu_model/machine/decode/jumps.h"

#include "cpu_model/machine/ops/control.h"

namespace cuda_model {
namespace {

bool has_target(const Step& step) { return step.role == Role::kBranch || step.role == Role::kJump; }

// A jump backwards is where a loop's lanes join again, so only those forwards are skipped.
void skip_jumps_to_jumps(Draft& draft) {
  std::vector<const Step*> first_after(draft.label_count);
  const Step* following = nullptr;
  for (auto step = draft.steps.rbegin(); step != draft.steps.rend(); ++step) {
    if (step->role == Role::kLabel) {
      first_after[step->label] = following;
      continue;
    }
    following = &*step;
    const Step* target = has_target(*step) ? first_after[step->label] : nullptr;
    if (target != nullptr && target->role == Role::kJump && first_after[target->label] > target)
      step->label = target->label;
  }
}

void drop_unreachable(Draft& draft) {
  std::vector<bool> is_used(draft.label_count);
  for (Step& step : draft.steps) {
    if (step.role == Role::kBranch && !step.inputs[0].is_register()) {
      const bool is_taken = (step.inputs[0].number != 0) != is_negated_branch(step);
      step = is_taken ? located_like(step, jump_step(step.label)) : label_step(draft.label_count++);
      is_used.resize(draft.label_count);
    }
    if (has_target(step)) is_used[step.label] = true;
  }
  bool is_reached = true;
  std::erase_if(draft.steps, [&](const Step& step) {
    if (step.role == Role::kLabel) {
      is_reached = is_reached || is_used[step.label];
      return !is_used[step.label];
    }
    return !std::exchange(is_reached, is_reached && step.role < Role::kJump);
  });
}

void drop_jumps_to_next(Draft& draft) {
  std::vector<Step> kept;
  kept.reserve(draft.steps.size());
  for (std::size_t i = 0; i < draft.steps.size(); ++i) {
    const auto comes_next = [&](u32 label) {
      for (std::size_t j = i + 1; j < draft.steps.size() && draft.steps[j].role == Role::kLabel;
           ++j) {
        if (draft.steps[j].label == label) return true;
      }
      return false;
    };
    Step& step = draft.steps[i];
    if (step.role == Role::kJump && comes_next(step.label)) continue;
    if (step.role == Role::kJump && !kept.empty() && kept.back().role == Role::kBranch &&
        comes_next(kept.back().label)) {
      negate_branch(kept.back());
      kept.back().label = step.label;
    } else {
      kept.push_back(std::move(step));
    }
  }
  draft.steps = std::move(kept);
}

}  // namespace

void tidy_jumps(Draft& draft) {
  drop_jumps_to_next(draft);
  skip_jumps_to_jumps(draft);
  drop_unreachable(draft);
  drop_jumps_to_next(draft);
  drop_unreachable(draft);
}

}  // namespace cuda_model
