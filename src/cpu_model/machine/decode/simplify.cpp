#include "cpu_model/machine/decode/simplify.h"

#include <algorithm>
#include <optional>

#include "cpu_model/machine/decode/jumps.h"
#include "cpu_model/machine/ops/common.h"
#include "cpu_model/machine/ops/control.h"

namespace cuda_model {
namespace {

bool is_move(const Step& step) { return step.name == "mov.b32" || step.name == "mov.b64"; }

// Rewrites each step with what is known of its inputs since the last label.
class Combiner {
 public:
  explicit Combiner(Draft& draft)
      : steps_(draft.steps),
        writes_(writes_in(draft)),
        constants_(draft.register_count),
        written_at_(draft.register_count, -1) {}

  void run() {
    for (s64 i = 0; i < std::ssize(steps_); ++i) {
      Step& step = steps_[i];
      if (step.role == Role::kLabel) last_label_ = i;
      for (Value& input : step.inputs) input = original_of(input);
      combine(step);
      for (const Value& output : step.outputs) written_at_[output.number] = i;
      if (is_move(step) && !step.inputs[0].is_register() && writes_[step.outputs[0].number] == 1) {
        constants_[step.outputs[0].number] = step.inputs[0];
      }
    }
  }

 private:
  // The step that made the value, if running it here would give the same.
  const Step* maker_of(const Value& value) const {
    const s64 at = value.is_register() ? written_at_[value.number] : -1;
    const auto is_unchanged = [&](const Value& input) {
      return !input.is_register() || written_at_[input.number] < at;
    };
    return at > last_label_ && std::ranges::all_of(steps_[at].inputs, is_unchanged) ? &steps_[at]
                                                                                    : nullptr;
  }
  const Step* made_by(const Value& value, std::string_view name) const {
    const Step* maker = maker_of(value);
    return maker != nullptr && maker->name == name ? maker : nullptr;
  }

  Value original_of(const Value& value) const {
    if (!value.is_register()) return value;
    if (writes_[value.number] == 0) return {Value::kConstant, value.is_wide, 0};
    if (constants_[value.number]) return *constants_[value.number];
    const Step* maker = maker_of(value);
    return maker != nullptr && is_move(*maker) ? maker->inputs[0] : value;
  }

  static void become(Step& step, std::string_view name, std::vector<Value> inputs) {
    step = located_like(step, common_step(name, step.outputs[0], std::move(inputs)));
  }

  void combine(Step& step) const {
    if (step.role == Role::kBranch) {
      if (const Step* negation = made_by(step.inputs[0], "not.pred")) {
        step.inputs[0] = negation->inputs[0];
        negate_branch(step);
      }
    } else if ((step.role == Role::kLoad || step.role == Role::kStore) && step.access.bytes != 0) {
      const Step* sum = made_by(step.inputs[0], "add.s64");
      if (sum != nullptr && !sum->inputs[1].is_register()) {
        step.inputs[0] = sum->inputs[0];
        step.immediate = static_cast<s64>(step.immediate + sum->inputs[1].number);
      }
    } else if (step.name.starts_with("div.") || step.name.starts_with("rem.")) {
      shift_instead_of_dividing(step);
    } else if (!fold(step) && step.name == "add.s64") {
      combine_index(step);
    } else if (step.name.starts_with("add.") || step.name.starts_with("sub.")) {
      fuse(step);
    }
  }

  static bool fold(Step& step) {
    if (step.role != Role::kCompute || std::ranges::any_of(step.inputs, &Value::is_register))
      return false;
    std::optional<u64> result;
    if (step.name == "cvt.u64.u32") result = step.inputs[0].number;
    if (step.name == "cvt.s64.s32") result = s64{static_cast<s32>(step.inputs[0].number)};
    if (step.name == "add.s64") result = step.inputs[0].number + step.inputs[1].number;
    if (result) become(step, "mov.b64", {wide_constant(*result)});
    return result.has_value();
  }

  static void shift_instead_of_dividing(Step& step) {
    const Value divisor = step.inputs[1];
    if (divisor.is_register() || !std::has_single_bit(divisor.number) || divisor.number >> 31 != 0)
      return;
    const Value bits = narrow_constant(std::countr_zero(divisor.number));
    if (step.name == "div.u32") return become(step, "shr.u32", {step.inputs[0], bits});
    if (step.name == "div.s32") return become(step, "halve.s32", {step.inputs[0], bits});
    if (step.name == "rem.u32")
      become(step, "and.b32", {step.inputs[0], narrow_constant(divisor.number - 1)});
  }

  // base + (widened index << n) is one instruction.
  void combine_index(Step& step) const {
    const Step* scaled = maker_of(step.inputs[1]);
    if (scaled == nullptr) return;
    if (scaled->name.starts_with("mul.wide.") && scaled->outputs[0].is_wide) {
      return become(step, scaled->name == "mul.wide.s32" ? "mad.wide.s32" : "mad.wide.u32",
                    {scaled->inputs[0], scaled->inputs[1], step.inputs[0]});
    }
    if (scaled->name != "shl.b64" || scaled->inputs[1].is_register() ||
        scaled->inputs[1].number > 31)
      return;
    const Step* is_signed = made_by(scaled->inputs[0], "cvt.s64.s32");
    const Step* widened =
        is_signed != nullptr ? is_signed : made_by(scaled->inputs[0], "cvt.u64.u32");
    if (widened == nullptr) return;
    become(step, is_signed != nullptr ? "index.s32" : "index.u32",
           {step.inputs[0], widened->inputs[0]});
    step.immediate = static_cast<s64>(scaled->inputs[1].number);
  }

  // An instruction with no rounding mode may be fused. With -fmad=false, nvcc writes none of those.
  void fuse(Step& step) const {
    const std::string type(step.name.substr(4));
    if (type != "f32" && type != "f64" && type != "ftz.f32") return;
    for (const unsigned side : {0U, 1U}) {
      const Step* product = made_by(step.inputs[side], "mul." + type);
      if (product == nullptr) continue;
      const char* fused = step.name.starts_with("add") ? "fma.rn."
                          : side == 0                  ? "product_minus."
                                                       : "minus_product.";
      return become(step, fused + type,
                    {product->inputs[0], product->inputs[1], step.inputs[1 - side]});
    }
  }

  std::vector<Step>& steps_;
  std::vector<u32> writes_;
  std::vector<std::optional<Value>> constants_;
  std::vector<s64> written_at_;
  s64 last_label_ = -1;
};

// Also lets a step write straight to the register that its result is moved to.
void drop_unused_results(Draft& draft) {
  std::vector<u32> reads(draft.register_count);
  for (const Value& result : draft.results) ++reads[result.number];
  for (const Step& step : draft.steps) {
    for (const Value& input : step.inputs) {
      if (input.is_register()) ++reads[input.number];
    }
  }
  std::vector<Step> kept;
  kept.reserve(draft.steps.size());
  for (auto step = draft.steps.rbegin(); step != draft.steps.rend(); ++step) {
    if (is_pure(step->role) && reads[step->outputs[0].number] == 0) {
      for (const Value& input : step->inputs) {
        if (input.is_register()) --reads[input.number];
      }
      continue;
    }
    if (is_pure(step->role) && !kept.empty() && is_move(kept.back()) &&
        kept.back().inputs[0] == step->outputs[0] && reads[step->outputs[0].number] == 1) {
      step->outputs = kept.back().outputs;
      kept.pop_back();
    }
    kept.push_back(std::move(*step));
  }
  std::ranges::reverse(kept);
  draft.steps = std::move(kept);
}

}  // namespace

void simplify(Draft& draft) {
  for (int round = 0; round < 2; ++round) {
    tidy_jumps(draft);
    Combiner(draft).run();
    drop_unused_results(draft);
  }
}

}  // namespace cuda_model
