#include "cpu_model/machine/decode/inliner.h"

#include <algorithm>

#include "cpu_model/machine/ops/common.h"
#include "cpu_model/machine/ops/control.h"
#include "cpu_model/machine/program.h"

namespace cuda_model {
namespace {

constexpr std::size_t kMostInlinedSteps = 80;
constexpr u32 kMostInlinedLocalBytes = 256;
constexpr u32 kLocalAlignment = 16;

bool have_same_widths(const std::vector<Value>& a, const std::vector<Value>& b) {
  return std::ranges::equal(a, b, {}, &Value::is_wide, &Value::is_wide);
}

// The callee's locals lie at `stack_offset`, where those of the caller's other callees lie too.
void splice(const Step& call, const Draft& callee, u32 stack_offset, Draft& draft) {
  std::map<u64, Value> registers;
  const auto renamed = [&](const Value& value) {
    if (!value.is_register()) return value;
    if (!registers.contains(value.number))
      registers[value.number] = draft.new_register(value.is_wide);
    return registers[value.number];
  };
  const u32 first_label =
      std::exchange(draft.label_count, draft.label_count + callee.label_count + 1);
  const u32 end = first_label + callee.label_count;

  for (std::size_t i = 0; i < call.inputs.size(); ++i) {
    draft.steps.push_back(
        located_like(call, move_step(renamed(callee.parameters[i]), call.inputs[i])));
  }
  for (Step step : callee.steps) {
    std::ranges::transform(step.inputs, step.inputs.begin(), renamed);
    std::ranges::transform(step.outputs, step.outputs.begin(), renamed);
    step.label += first_label;
    if (step.uses_stack) step.immediate += stack_offset;
    if (!step.is_users && (call.is_users || step.site == 0)) {
      step.site = call.site;
      step.is_users = call.is_users;
    }
    step.outer_site = call.outer_site;
    draft.steps.push_back(step.role == Role::kReturn ? located_like(step, jump_step(end))
                                                     : std::move(step));
  }
  draft.steps.push_back(label_step(end));
  for (std::size_t i = 0; i < call.outputs.size(); ++i) {
    draft.steps.push_back(
        located_like(call, move_step(call.outputs[i], renamed(callee.results[i]))));
  }
  if (callee.local_bytes != 0)
    draft.local_bytes = std::max(draft.local_bytes, stack_offset + callee.local_bytes);
}

}  // namespace

void inline_small_calls(Draft& draft, Program& program) {
  const u32 stack_offset = round_up(draft.local_bytes, kLocalAlignment);
  for (Step& step : std::exchange(draft.steps, {})) {
    Function* function = step.name == "call" ? &callee_of(step) : nullptr;
    // Decoding a function that is far too long would be wasted if it never ran.
    const bool may_be_small =
        function != nullptr && function->code->statements.size() < 5 * kMostInlinedSteps;
    const Draft* callee = may_be_small ? program.draft_of(*function) : nullptr;
    const auto is_recursive = [&](const Step& inner) {
      return inner.name == "call" &&
             (&callee_of(inner) == function || callee_of(inner).is_being_decoded);
    };
    if (callee != nullptr && callee->steps.size() <= kMostInlinedSteps &&
        callee->local_bytes <= kMostInlinedLocalBytes &&
        callee->local_alignment <= kLocalAlignment &&
        have_same_widths(step.inputs, callee->parameters) &&
        have_same_widths(step.outputs, callee->results) &&
        std::ranges::none_of(callee->steps, is_recursive)) {
      splice(step, *callee, stack_offset, draft);
    } else {
      draft.steps.push_back(std::move(step));
    }
  }
}

}  // namespace cuda_model
