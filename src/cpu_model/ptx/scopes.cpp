#include "cpu_model/ptx/scopes.h"

#include <charconv>

namespace cuda_model::ptx {

void Scopes::close() {
  const Scope& scope = scopes_.back();
  for (std::size_t i = scope.first_statement;
       !scope.labels.empty() && i < function_.statements.size(); ++i) {
    for (Operand& operand : function_.statements[i].operands) {
      const auto label =
          operand.kind == Operand::kName ? scope.labels.find(operand.name) : scope.labels.end();
      if (label == scope.labels.end()) continue;
      operand.kind = Operand::kLabel;
      operand.index = label->second;
    }
  }
  scopes_.pop_back();
}

void Scopes::declare_registers(std::string_view name, std::optional<unsigned> count, Type type) {
  std::vector<std::uint8_t>& all = function_.register_bytes;
  (count ? scopes_.back().numbered : scopes_.back().names)[name] = {
      Operand::kRegister, static_cast<std::uint32_t>(all.size()), count.value_or(1)};
  all.resize(all.size() + count.value_or(1), type.bytes());
}

std::uint32_t Scopes::declare_variable(Variable variable) {
  const auto index = static_cast<std::uint32_t>(function_.variables.size());
  scopes_.back().names[variable.name] = {Operand::kVariable, index, 1};
  function_.variables.push_back(std::move(variable));
  return index;
}

std::uint32_t Scopes::declare_label(std::string_view name) {
  return scopes_.back().labels[name] = function_.label_count++;
}

Operand Scopes::look_up(std::string_view name) const {
  const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
  std::uint32_t number = ~0U;
  std::from_chars(name.begin() + stem.size(), name.end(), number);
  Operand operand;
  operand.name = name;
  operand.kind = Operand::kName;
  for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
    if (const auto found = scope->names.find(name); found != scope->names.end()) {
      operand.kind = found->second.kind;
      operand.index = found->second.index;
      break;
    }
    const auto found = scope->numbered.find(stem);
    if (found != scope->numbered.end() && number < found->second.count) {
      operand.kind = Operand::kRegister;
      operand.index = found->second.index + number;
      break;
    }
  }
  return operand;
}

}  // namespace cuda_model::ptx
