#include "cpu_model/machine/ops/arithmetic.h"

#include "cpu_model/machine/ops/common.h"
#include "cpu_model/machine/ops/lanewise.h"
#include "cpu_model/machine/ops/scalar.h"

namespace cuda_model {
namespace {

struct ScalarUse {
  Form form;
  Scalar compute;
};

const Instruction* run_scalar(Warp& warp, const Instruction& instruction) {
  const auto& use = instruction.detail<ScalarUse>();
  for_each_lane(warp.active, [&](unsigned lane) {
    Inputs inputs{};
    for (unsigned i = 0; i < instruction.source_count; ++i)
      inputs[i] = instruction.source(i).read(warp.registers, lane);
    instruction.operands[0].write(warp.registers, lane, use.compute(use.form, inputs));
  });
  return instruction.next();
}

template <class Bits>
const Instruction* run_divisor_check(Warp& warp, const Instruction& instruction) {
  const Bits* divisors = warp.values<Bits>(instruction.operands[0]);
  const auto mask = static_cast<Bits>(instruction.immediate);
  const Lanes by_zero =
      warp.active & lanes_where([=](unsigned lane) { return (divisors[lane] & mask) == 0; });
  if (by_zero != 0) warp.fault(first_lane(by_zero), instruction, {Fault::kDivisionByZero});
  return instruction.next();
}

void add_divisor_check(Builder& builder, const Value& divisor, ptx::Type type) {
  if (!divisor.is_register() && divisor.number != 0) return;
  builder
      .add(divisor.is_wide ? kFastest<run_divisor_check<u64>> : kFastest<run_divisor_check<u32>>,
           Role::kDivide, {}, {divisor})
      .immediate = static_cast<s64>(low_mask(type.bits));
}

const ScalarOperation* find_scalar(const Form& form) {
  if (const auto* found = find_conversion(form)) return found;
  if (const auto* found = find_comparison(form.base)) return found;
  if (form.type().is_float()) return find_float_operation(form.base);
  const auto* found = find_integer_operation(form.base);
  return found != nullptr ? found : find_bit_operation(form.base);
}

void add_scalar(Builder& builder, const Form& form, std::vector<Value> inputs) {
  const ScalarOperation* operation = find_scalar(form);
  builder.require(operation != nullptr && form.has_only(operation->modifiers) &&
                  form.type().bits <= 64);
  const bool may_take_more = form.base.starts_with("set") || form.has("pack");
  builder.require(inputs.size() == operation->sources ||
                  (may_take_more && inputs.size() == operation->sources + 1));
  if (form.base == "addc" || form.base == "subc" || form.base == "madc")
    inputs.push_back(builder.carry());
  const auto compute = [&](Scalar scalar, bool is_wide) {
    Step& step =
        builder.add(run_scalar, Role::kCompute, {builder.draft.new_register(is_wide)}, inputs);
    step.extra = builder.keep(ScalarUse{form, scalar});
    if (form.base == "bfe" || form.base == "bfi" || form.base == "prmt") step.name = "and.field";
    return step.outputs[0];
  };
  const auto targets = builder.parts(0);
  builder.require(!targets.empty());
  const Value result = compute(operation->compute, builder.result(targets[0]).is_wide);
  if (form.has("cc")) builder.assign(builder.carry(), compute(carry_out, false));
  if (form.base != "setp") return builder.assign(builder.result(0), result);
  builder.assign(builder.result(targets[0]),
                 builder.compute("and.b32", {result, narrow_constant(1)}));
  if (targets.size() > 1)
    builder.assign(builder.result(targets[1]),
                   builder.compute("shr.u32", {result, narrow_constant(1)}));
}

}  // namespace

void decode_arithmetic(Builder& builder, const Form& form) {
  const CommonOperation* common = find_common(form.name);
  builder.require(common != nullptr || find_scalar(form) != nullptr);
  const std::size_t count = builder.statement().operands.size();
  if (form.name == "add.u64" && builder.frame_offset(builder.operand(1)) &&
      builder.operand(2).kind == ptx::Operand::kInteger) {
    return builder.assign(builder.result(0),
                          builder.point_to_local(*builder.frame_offset(builder.operand(1)) +
                                                 builder.operand(2).value));
  }
  std::vector<Value> inputs;
  for (std::size_t i = 1; i < count; ++i)
    inputs.push_back(
        builder.source(i, form.base == "slct" && i < 3 ? form.types.at(0) : form.type()));
  if ((form.base == "div" || form.base == "rem") && !form.type().is_float() && inputs.size() == 2)
    add_divisor_check(builder, inputs[1], form.type());

  if (common == nullptr || inputs.size() != common->wide_sources.size() ||
      builder.parts(0).size() != 1) {
    return add_scalar(builder, form, std::move(inputs));
  }
  builder.assign(builder.result(0), builder.compute(form.name, std::move(inputs)),
                 !form.types.empty() && form.types[0].kind == ptx::Type::kSigned);
}

}  // namespace cuda_model
