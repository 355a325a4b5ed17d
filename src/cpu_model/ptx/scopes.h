#pragma once

#include <unordered_map>

#include "cpu_model/ptx/module.h"

namespace cuda_model::ptx {

// The names that a function declares. Braces open a scope, as each piece of inline PTX may.
class Scopes {
 public:
  explicit Scopes(Function& function) : function_(function) { open(); }

  void open() { scopes_.emplace_back().first_statement = function_.statements.size(); }
  // Also binds the names of the scope's labels, which may be used before they are declared.
  void close();
  std::size_t depth() const { return scopes_.size(); }

  // With a count, as in %r<5>, it declares %r0 to %r4.
  void declare_registers(std::string_view name, std::optional<unsigned> count, Type type);
  std::uint32_t declare_variable(Variable variable);
  std::uint32_t declare_label(std::string_view name);

  Operand look_up(std::string_view name) const;

 private:
  struct Entry {
    Operand::Kind kind;
    std::uint32_t index;
    std::uint32_t count;
  };
  struct Scope {
    std::unordered_map<std::string_view, Entry> names;
    std::unordered_map<std::string_view, Entry> numbered;
    std::unordered_map<std::string_view, std::uint32_t> labels;
    std::size_t first_statement = 0;
  };

  Function& function_;
  std::vector<Scope> scopes_;
};

}  // namespace cuda_model::ptx
