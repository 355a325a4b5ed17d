#include "cpu_model/machine/ops/atomics.h"

#include "cpu_model/machine/ops/addressing.h"
#include "cpu_model/machine/ops/moves.h"
#include "cpu_model/machine/ops/scalar.h"
#include "cpu_model/machine/ops/transfers.h"

namespace cuda_model {
namespace {

struct AtomicUse {
  Scalar combine;  // of the old value and the operands
  Form in_global;
  Form in_shared;
};

constexpr ScalarOperation kAtomicsOwn[] = {
    {"exch", 2, "", [](const Form&, const Inputs& in) { return in[1]; }},
    {"cas", 3, "",
     [](const Form& form, const Inputs& in) {
       return in[0] == (in[1] & low_mask(form.type().bits)) ? in[2] : in[0];
     }},
    {"inc", 2, "", [](const Form&, const Inputs& in) { return in[0] >= in[1] ? 0 : in[0] + 1; }},
    {"dec", 2, "",
     [](const Form&, const Inputs& in) { return in[0] == 0 || in[0] > in[1] ? in[1] : in[0] - 1; }},
    {"add", 2, "", [](const Form&, const Inputs& in) { return in[0] + in[1]; }},
};

const ScalarOperation* find_combination(const Form& form) {
  for (const std::string_view word : form.words) {
    const ScalarOperation* found = form.type().is_float() && word != "exch"
                                       ? find_float_operation(word)
                                       : find_in(kAtomicsOwn, word);
    if (found == nullptr) found = find_integer_operation(word);
    if (found == nullptr) found = find_bit_operation(word);
    if (found != nullptr) return found;
  }
  return nullptr;
}

template <class Bits>
const Instruction* run_atomic(Warp& warp, const Instruction& instruction) {
  const auto& use = instruction.detail<AtomicUse>();
  const u64* addresses = warp.values<u64>(instruction.source(0));
  const Operand& last = instruction.sources().back();
  Located access;
  prepare_access(access, warp, instruction);
  Lanes changed = 0;
  for (Lanes rest = warp.active; rest != 0; rest &= ~access.lanes) {
    locate(access, addresses, instruction.immediate, rest);
    if (access.allocation != nullptr) warp.device.observers.tell(access);
    const Form& form = access.allocation != nullptr && access.allocation->space == Space::kShared
                           ? use.in_shared
                           : use.in_global;
    for_each_lane(access.lanes, [&](unsigned lane) {
      const auto old = load_from<Bits>(access.place(lane));
      const auto next = static_cast<Bits>(
          use.combine(form, {old, instruction.source(1).read(warp.registers, lane),
                             last.read(warp.registers, lane), 0}));
      std::memcpy(access.place(lane), &next, sizeof next);
      instruction.operands[0].write(warp.registers, lane, old);
      if (next != old) changed |= kLaneBit[lane];
    });
    if (access.allocation != nullptr)
      warp.device.observers.tell(&Observer::after_atomic, access, changed);
  }
  if (changed != 0) ++warp.block.progress;
  if (!instruction.access.is_used) return instruction.next();
  warp.has_loaded = true;
  if (changed != warp.active)
    warp.note_poll(addresses[first_lane(warp.active & ~changed)] + instruction.immediate);
  // Warps that ran one after another would seem to hand on any counter like a lock.
  return changed != 0 ? warp.give_way_once(instruction.next()) : instruction.next();
}

const Instruction* run_fence(Warp& warp, const Instruction& instruction) {
  warp.device.observers.tell(&Observer::on_fence, warp, instruction.access.scope);
  return instruction.next();
}

}  // namespace

void decode_atomic(Builder& builder, const Form& form) {
  const ptx::Type type = form.type();
  const ScalarOperation* operation = find_combination(form);
  builder.require(operation != nullptr && type.bytes() <= 8 && type.bytes() >= 2 &&
                  form.has_only("global shared shared::cta relaxed acquire release acq_rel cta gpu "
                                "sys noftz add min max inc dec and or xor exch cas"));
  const std::size_t address = form.base == "atom" ? 1 : 0;
  std::vector<Value> operands;
  for (unsigned i = 1; i < operation->sources; ++i)
    operands.push_back(builder.resized(builder.source(address + i, type), type.bytes() == 8));
  if (form.has("release") || form.has("acq_rel")) decode_fence(builder, form);

  const Value old = builder.draft.new_register(type.bytes() == 8);
  Step& step = add_access(builder, form, builder.operand(address), Role::kAtomic, {old}, operands);
  step.run = type.bytes() == 2   ? run_atomic<u16>
             : type.bytes() == 4 ? run_atomic<u32>
                                 : run_atomic<u64>;
  step.access.swaps = form.has("cas") || form.has("exch");
  step.access.retries =
      step.access.swaps || form.has("min") || form.has("max") || form.has("and") || form.has("or");
  AtomicUse use{operation->compute, form, form};
  use.in_global.base = use.in_shared.base = operation->base;
  use.in_global.flushes = type.bits == 32;
  step.extra = builder.keep(std::move(use));
  if (address != 0) builder.assign(builder.result(0), old);
}

void decode_fence(Builder& builder, const Form& form) {
  if (!form.has("proxy"))
    builder.add(run_fence, Role::kEffect, {}, {}).access.scope = scope_in(form);
}

}  // namespace cuda_model
