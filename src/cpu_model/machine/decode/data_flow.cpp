#include "cpu_model/machine/decode/data_flow.h"

#include <algorithm>

#include "cpu_model/machine/ops/control.h"

namespace cuda_model {
namespace {

using Readers = std::vector<std::vector<u32>>;

bool only_moves_bits(const Step& step) {
  return step.name.starts_with("mov.") || step.name.starts_with("pack.") ||
         step.name.starts_with("high.") || step.name == "insert" || step.name == "cvt.u32.u64";
}

class Flow {
 public:
  explicit Flow(const Draft& draft) : draft_(draft), readers_(readers_in(draft)) {}

  // Whether a result of the step reaches one that `ends` accepts, through those that `passes` does.
  template <class Ends, class Passes>
  bool reaches(const Step& from, const Ends& ends, const Passes& passes, unsigned hops = 8) const {
    return hops > 0 && std::ranges::any_of(from.outputs, [&](const Value& output) {
             return std::ranges::any_of(readers_[output.number], [&](u32 reader) {
               const Step& step = draft_.steps[reader];
               return ends(step, output) || (passes(step) && reaches(step, ends, passes, hops - 1));
             });
           });
  }
  bool is_read(const Step& step) const {
    return reaches(
        step, [](const Step&, const Value&) { return true; }, [](const Step&) { return false; });
  }

 private:
  const Draft& draft_;
  Readers readers_;
};

bool is_only_copied(const Step& load, const Flow& flow) {
  const auto uses = [](const Step& step, const Value& value) {
    const bool stores_it = step.role == Role::kStore && step.inputs[0] != value;
    return !only_moves_bits(step) && !stores_it && step.role != Role::kCall &&
           step.role != Role::kReturn;
  };
  return !flow.reaches(load, uses, only_moves_bits);
}

s64 end_of(const Step& load) { return load.immediate + load.access.bytes; }

// The loads are in the order of their addresses.
void note_structure(std::span<Step* const> loads) {
  // Of a structure that a loop copies, the size is unknown.
  constexpr u16 kAssumedReach = 64;
  for (Step* load : loads) {
    load->access.is_piecemeal = loads.size() > 1 || load->outputs.size() > 1 || load->is_made_up;
    load->access.copied_before =
        load->is_made_up ? kAssumedReach : load->immediate - loads.front()->immediate;
    load->access.copied_after =
        load->is_made_up ? kAssumedReach : std::max<s64>(end_of(*loads.back()) - end_of(*load), 0);
  }
}

}  // namespace

Readers readers_in(const Draft& draft) {
  Readers readers(draft.register_count);
  for (u32 i = 0; i < draft.steps.size(); ++i) {
    const Step& step = draft.steps[i];
    for (const Value& input : step.role == Role::kReturn ? draft.results : step.inputs) {
      if (input.is_register()) readers[input.number].push_back(i);
    }
  }
  return readers;
}

std::vector<u32> writes_in(const Draft& draft) {
  std::vector<u32> writes(draft.register_count);
  for (const Value& parameter : draft.parameters) ++writes[parameter.number];
  for (const Step& step : draft.steps) {
    for (const Value& output : step.outputs) ++writes[output.number];
  }
  return writes;
}

void note_undefined_stores(Draft& draft) {
  const std::vector<u32> writes = writes_in(draft);
  std::map<u32, unsigned> stores_at;
  for (const Step& step : draft.steps)
    stores_at[step.location] += step.role == Role::kStore ? 1 : 0;
  for (Step& step : std::exchange(draft.steps, {})) {
    // Several stores together may be a structure, which need not have all its parts set.
    const bool is_lone_store =
        step.role == Role::kStore && step.inputs.size() == 2 && stores_at[step.location] == 1;
    if (is_lone_store && !step.access.in_frame && !step.in_library &&
        step.inputs[1].is_register() && writes[step.inputs[1].number] == 0) {
      draft.steps.push_back(located_like(step, fault_step(Fault::kUndefinedStore, cudaSuccess)));
    }
    draft.steps.push_back(std::move(step));
  }
}

void note_copied_structures(Draft& draft) {
  constexpr s64 kLeastGapBetweenStructures = 16;
  const Flow flow(draft);
  std::vector<Step*> group;  // loads from one pointer, with no store between them
  const auto finish_group = [&] {
    std::ranges::sort(group, {}, &Step::immediate);
    for (auto first = group.begin(); first != group.end();) {
      const auto gap = std::adjacent_find(first, group.end(), [](const Step* a, const Step* b) {
        return b->immediate - end_of(*a) >= kLeastGapBetweenStructures;
      });
      const auto last = gap == group.end() ? gap : gap + 1;
      note_structure({first, last});
      first = last;
    }
    group.clear();
  };
  for (Step& step : draft.steps) {
    if (is_pure(step.role)) continue;
    const bool copies = step.role == Role::kLoad && is_only_copied(step, flow);
    if (!copies || (!group.empty() &&
                    (group[0]->inputs != step.inputs || group[0]->location != step.location)))
      finish_group();
    if (copies) group.push_back(&step);
  }
  finish_group();
}

void note_uses_of_accesses(Draft& draft) {
  const Flow flow(draft);
  const auto is_decision = [](const Step& step, const Value&) {
    return step.role == Role::kBranch || step.role == Role::kReturn ||
           step.role == Role::kCollective || step.role == Role::kBarrier;
  };
  const auto keeps_signal = [](const Step& step) {
    return is_pure(step.role) && (step.name.starts_with("setp") || step.name.starts_with("mov") ||
                                  step.name.find(".f") == std::string_view::npos);
  };
  const auto picks_bits = [](const Step& step, const Value&) {
    return step.name.starts_with("and.") || step.name.starts_with("shr.") ||
           step.name.starts_with("shl.") || step.name.starts_with("or.") ||
           step.name == "cvt.u16.u32";
  };
  const auto calls = [](const Step& step, const Value& value) {
    return step.name == "call through" && step.inputs.back() == value;
  };
  for (Step& step : draft.steps) {
    if (step.role != Role::kLoad && step.role != Role::kAtomic) continue;
    AccessMode& access = step.access;
    access.is_used = flow.is_read(step);
    access.decides = !is_plain(access.kind) && flow.reaches(step, is_decision, keeps_signal);
    access.finds_function = flow.reaches(step, calls, only_moves_bits);
    if (flow.reaches(step, picks_bits, only_moves_bits)) access.is_piecemeal = true;
  }
}

}  // namespace cuda_model
