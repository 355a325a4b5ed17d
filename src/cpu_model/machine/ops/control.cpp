#include "cpu_model/machine/ops/control.h"

#include "cpu_model/machine/device.h"
#include "cpu_model/machine/ops/builtins.h"
#include "cpu_model/machine/ops/lanewise.h"

namespace cuda_model {
namespace {

const Instruction* run_branch(Warp& warp, const Instruction& instruction) {
  const Lanes taken =
      (true_lanes(warp, instruction.operands[0]) ^ static_cast<Lanes>(instruction.immediate)) &
      warp.active;
  return taken == 0 ? instruction.next() : warp.branch(instruction, taken);
}

const Instruction* run_call(Warp& warp, const Instruction& instruction) {
  return warp.call(instruction, warp.device.program.routine_of(callee_of(instruction)));
}

// The function's address is the last source.
const Instruction* run_call_through(Warp& warp, const Instruction& instruction) {
  const u64* addresses = warp.values<u64>(instruction.sources().back());
  const unsigned first = first_lane(warp.active);
  Function* function = warp.device.program.function_at(addresses[first]);
  // nvcc writes a call of the constant 0 for a host function. A GPU drops it, and all that follows.
  if (addresses[first] == 0 && instruction.sources().back().in_frame == 0) {
    warp.fault(first, instruction, {Fault::kBadCall});
    return warp.exit(true);
  }
  if (function == nullptr || function->code->is_kernel) {
    warp.fault(first, instruction, {Fault::kBadCall, cudaErrorInvalidPc, addresses[first]});
    return kReschedule;
  }
  const Lanes others =
      warp.active & lanes_where([&](unsigned lane) { return addresses[lane] != addresses[first]; });
  if (others != 0) warp.set_aside(others, &instruction);
  return warp.call(instruction, warp.device.program.routine_of(*function));
}

// The immediate holds the kind in its low byte, and the error above that.
const Instruction* run_fault(Warp& warp, const Instruction& instruction) {
  warp.fault(first_lane(warp.active), instruction,
             {static_cast<Fault::Kind>(instruction.immediate),
              static_cast<cudaError_t>(instruction.immediate >> 8)});
  return instruction.next();
}

const Instruction* run_unsupported(Warp& warp, const Instruction& instruction) {
  throw Unsupported{instruction.detail<Unsupported>().feature + " (" +
                    warp.device.sites.text_of(warp.site_of(instruction)) + ")"};
}

Step control_step(Handler run, Role role, u32 label = 0) {
  Step step;
  step.run = run;
  step.role = role;
  step.label = label;
  return step;
}

const ptx::Statement* first_after_label(const ptx::Function& code, u32 label) {
  const auto is_label = [](const ptx::Statement& statement) { return statement.name.empty(); };
  const auto found = std::ranges::find_if(code.statements, [&](const ptx::Statement& statement) {
    return is_label(statement) && statement.label == label;
  });
  const auto first = std::find_if_not(found, code.statements.end(), is_label);
  return first == code.statements.end() ? nullptr : &*first;
}

// In unoptimized PTX, a return statement jumps to the kernel's one ret from somewhere before the last
// block. Where there is no such statement, that ret has the closing brace's line.
bool is_return_statement(const Builder& builder, u32 label) {
  const ptx::Function& code = *builder.function.code;
  const ptx::Statement* jump = &builder.statement();
  const auto last = std::ranges::find(code.statements.rbegin(), code.statements.rend(), "ret",
                                      &ptx::Statement::name);
  if (!code.is_kernel || last == code.statements.rend()) return false;
  const ptx::Statement* before = &*last - 1;
  bool goes_there = false;
  for (; before > jump && before->name.empty(); --before)
    goes_there = goes_there || before->label == label;
  return goes_there && before != jump &&
         !(last->starts_location && jump != code.statements.data() && !jump[-1].name.empty());
}

void append_words(Builder& builder, const ptx::Operand& list, std::vector<Value>& words) {
  for (const ptx::Operand& parameter : list.parts)
    std::ranges::copy(builder.words_of(parameter), std::back_inserter(words));
}

}  // namespace

Step label_step(u32 label) { return control_step(nullptr, Role::kLabel, label); }

Step jump_step(u32 label) {
  return control_step(
      [](Warp& warp, const Instruction& instruction) {
        return warp.branch(instruction, warp.active);
      },
      Role::kJump, label);
}

Step fault_step(Fault::Kind kind, cudaError_t error) {
  Step step = control_step(run_fault, Role::kEffect);
  step.immediate = s64{error} << 8 | kind;
  return step;
}

Step return_step() {
  return control_step([](Warp& warp, const Instruction&) { return warp.leave_routine(); },
                      Role::kReturn);
}

Step exit_step(bool by_return) {
  Step step = control_step(
      [](Warp& warp, const Instruction& instruction) {
        return warp.exit(instruction.immediate != 0);
      },
      Role::kExit);
  step.immediate = by_return ? 1 : 0;
  return step;
}

void add_branch(Builder& builder, const ptx::Operand& condition, u32 label) {
  Step step = control_step(kFastest<run_branch>, Role::kBranch, label);
  step.inputs = {builder.result(condition)};
  if (condition.negated) negate_branch(step);
  builder.add(std::move(step));
}

void add_unsupported(Builder& builder, const Unsupported& missing) {
  builder.add(run_unsupported, Role::kEffect, {}, {}).extra = builder.keep(missing);
}

void decode_branch(Builder& builder, const Form&) {
  const ptx::Operand& target = builder.operand(0);
  builder.require(target.kind == ptx::Operand::kLabel);
  if (builder.statement().guard)
    return add_branch(builder, *builder.statement().guard, target.index);
  builder.add(is_return_statement(builder, target.index) ? exit_step(true)
                                                         : jump_step(target.index));
}

void decode_indexed_branch(Builder& builder, const Form&) {
  const ptx::Statement* table = first_after_label(*builder.function.code, builder.operand(1).index);
  builder.require(builder.operand(1).kind == ptx::Operand::kLabel && table != nullptr &&
                  table->name == ".branchtargets");
  const Value index = builder.narrow_source(0);
  for (std::size_t i = 0; i < table->operands.size(); ++i) {
    builder.require(table->operands[i].kind == ptx::Operand::kLabel);
    Step step = control_step(kFastest<run_branch>, Role::kBranch, table->operands[i].index);
    step.inputs = {builder.compute("setp.eq.s32", {index, narrow_constant(i)})};
    builder.add(std::move(step));
  }
}

void decode_call(Builder& builder, const Form&) {
  std::vector<Value> results;
  std::vector<Value> arguments;
  const std::size_t at = builder.operand(0).kind == ptx::Operand::kList ? 1 : 0;
  if (at == 1) append_words(builder, builder.operand(0), results);
  if (builder.statement().operands.size() > at + 1)
    append_words(builder, builder.operand(at + 1), arguments);

  const ptx::Operand& callee = builder.operand(at);
  if (callee.kind != ptx::Operand::kName) {
    arguments.push_back(builder.resized(builder.result(callee), true));
    builder.add(run_call_through, Role::kCall, results, arguments).name = "call through";
    return;
  }
  const Symbol symbol = builder.program.find(builder.function.unit, callee.name);
  if (add_builtin(builder, callee.name, symbol.function != nullptr, results, arguments)) return;
  if (symbol.function == nullptr) throw Unsupported{describe_missing_function(callee.name)};
  Step& step = builder.add(run_call, Role::kCall, results, arguments);
  step.name = "call";
  step.extra = symbol.function;
}

void decode_return(Builder& builder, const Form& form) {
  const bool leaves_function = form.base == "ret" && !builder.function.code->is_kernel;
  builder.add(leaves_function ? return_step()
                              : exit_step(form.base == "exit" || builder.statement().guard));
}

void decode_trap(Builder& builder, const Form&) {
  builder.add(fault_step(Fault::kTrap, cudaErrorLaunchFailure));
}

}  // namespace cuda_model
