#include "cpu_model/machine/ops/block_copies.h"

#include "cpu_model/machine/ops/addressing.h"
#include "cpu_model/machine/ops/common.h"
#include "cpu_model/machine/ops/control.h"

namespace cuda_model {
namespace {

// The sources are the target, the first index, the end, and the source or the value.
template <bool kCopies>
const Instruction* run_block_copy(Warp& warp, const Instruction& instruction) {
  for_each_lane(warp.active, [&](unsigned lane) {
    const auto input = [&](unsigned index) {
      return instruction.source(index).read(warp.registers, lane);
    };
    const u64 bytes = std::max(input(2), input(1) + 1) - input(1);
    const char* source = kCopies ? locate_range(warp, instruction, lane, input(3) + input(1), bytes,
                                                AccessKind::kRead)
                                 : nullptr;
    char* target =
        locate_range(warp, instruction, lane, input(0) + input(1), bytes, AccessKind::kWrite);
    if (target != nullptr && source != nullptr) std::memmove(target, source, bytes);
    if (target != nullptr && !kCopies) std::memset(target, static_cast<u8>(input(3)), bytes);
  });
  ++warp.block.progress;
  return instruction.next();
}

// The loop's steps, from after its label to its branch, are:
//   [copy = index], [from = source + index, byte = load from], to = target + index, store to,
//   next = index + 1, more = next < end, index = next, branch if more.
std::optional<Step> block_copy_for(std::span<const Step> loop) {
  std::map<u64, const Step*> makers;
  const Step* store = nullptr;
  for (const Step& step : loop) {
    if (step.role == Role::kStore && std::exchange(store, &step) != nullptr) return std::nullopt;
    if (!step.outputs.empty()) makers[step.outputs[0].number] = &step;
  }
  const auto maker = [&](const Value& value, std::string_view name) -> const Step* {
    const auto found = value.is_register() ? makers.find(value.number) : makers.end();
    return found != makers.end() && found->second->name == name ? found->second : nullptr;
  };
  const auto is_fixed = [&](const Value& value) {
    return !value.is_register() || !makers.contains(value.number);
  };
  const Step* test =
      is_negated_branch(loop.back()) ? nullptr : maker(loop.back().inputs[0], "setp.lt.u64");
  const Step* advance = test != nullptr ? maker(test->inputs[0], "add.s64") : nullptr;
  if (advance == nullptr || store == nullptr || advance->inputs[1] != wide_constant(1) ||
      !is_fixed(test->inputs[1]))
    return std::nullopt;
  const Value index = advance->inputs[0];
  const auto base_of = [&](const Step& access) -> std::optional<Value> {
    const Step* sum =
        access.access.bytes == 1 && access.immediate == 0 && is_plain(access.access.kind)
            ? maker(access.inputs[0], "add.s64")
            : nullptr;
    return sum != nullptr && sum->inputs[1] == index && is_fixed(sum->inputs[0])
               ? std::optional(sum->inputs[0])
               : std::nullopt;
  };
  const Step* load = maker(store->inputs[1], "");
  const bool copies = load != nullptr && load->role == Role::kLoad;
  const std::optional<Value> target = base_of(*store);
  const std::optional<Value> source = copies                       ? base_of(*load)
                                      : is_fixed(store->inputs[1]) ? std::optional(store->inputs[1])
                                                                   : std::nullopt;
  if (!target || !source || loop.size() != (copies ? 8 : 6)) return std::nullopt;
  Step step;
  step.run = copies ? run_block_copy<true> : run_block_copy<false>;
  step.role = Role::kEffect;
  step.inputs = {*target, index, test->inputs[1], *source};
  return located_like(*store, step);
}

}  // namespace

void replace_byte_loops(Draft& draft) {
  std::vector<Step> kept;
  std::size_t after_label = 0;
  for (Step& next : draft.steps) {
    const Step& step = kept.emplace_back(std::move(next));
    if (step.role == Role::kLabel) after_label = kept.size();
    if (step.role != Role::kBranch || after_label == 0 || kept[after_label - 1].label != step.label)
      continue;
    // No loop that a user wrote has the compiler's own line.
    const std::span loop = std::span(kept).subspan(after_label);
    if (auto copy =
            std::ranges::all_of(loop, &Step::is_made_up) ? block_copy_for(loop) : std::nullopt) {
      kept.resize(after_label);
      kept.push_back(std::move(*copy));
    }
  }
  draft.steps = std::move(kept);
}

}  // namespace cuda_model
