#include "cpu_model/ptx/parser.h"

#include <charconv>
#include <tuple>
#include <utility>

#include "cpu_model/ptx/constants.h"
#include "cpu_model/ptx/scopes.h"

namespace cuda_model::ptx {
namespace {

constexpr std::size_t kMostRegisters = std::size_t{1} << 24;
constexpr std::size_t kMostVariableBytes = std::size_t{1} << 40;

class Parser {
 public:
  explicit Parser(std::string_view text) : lexer_(text) {}

  Module parse() && {
    while (!lexer_.peek().empty()) take_module_directive();
    return std::move(module_);
  }

 private:
  void take_module_directive() {
    std::string_view word = lexer_.take_directive();
    Linkage linkage = Linkage::kPrivate;
    if (word == "visible") linkage = Linkage::kVisible;
    if (word == "weak" || word == "common") linkage = Linkage::kWeak;
    if (word == "extern") linkage = Linkage::kExternal;
    if (linkage != Linkage::kPrivate) word = lexer_.take_directive();

    if (word == "entry" || word == "func") {
      take_function(word == "entry", linkage);
    } else if (const auto space = space_named(word)) {
      module_.variables.push_back(take_variable(*space));
      module_.variables.back().linkage = linkage;
      lexer_.expect(";");
    } else if (word == "target") {
      const std::string_view target = lexer_.take_name();
      if (target.starts_with("sm_"))
        std::from_chars(target.begin() + 3, target.end(), module_.architecture);
      while (lexer_.accept(",")) lexer_.take();
    } else if (word == "file") {
      const unsigned number = lexer_.take_count();
      module_.files[number] = lexer_.take_string();
      while (lexer_.accept(",")) lexer_.take();
    } else if (word == "alias") {
      const std::string_view alias = lexer_.take_name();
      lexer_.expect(",");
      module_.aliases[alias] = lexer_.take_name();
      lexer_.expect(";");
    } else if (word == "version" || word == "address_size") {
      lexer_.take();
    } else {
      lexer_.skip_past(word == "section" ? "}" : ";");
    }
  }

  // What follows the name of its space.
  Variable take_variable(Space space) {
    Variable variable;
    variable.space = space;
    Type type{Type::kBits, 64};
    std::size_t elements = 1;
    std::size_t alignment = 0;
    bool describes_target = false;
    while (lexer_.at_directive()) {
      const std::string_view word = lexer_.take_directive();
      if (word == "align") {
        const unsigned stated = lexer_.take_count();
        if (!describes_target) alignment = stated;
      } else if (word == "attribute") {
        lexer_.expect("(");
        variable.is_managed = lexer_.peek() == ".managed";
        lexer_.skip_past(")");
      } else if (word == "v2" || word == "v4") {
        elements = word[1] - '0';
      } else {
        describes_target = describes_target || word == "ptr";
        type = type_named(word).value_or(type);
      }
    }
    variable.name = lexer_.take_name();
    variable.size = type.bytes() * elements;
    variable.alignment = alignment != 0 ? alignment : variable.size;
    variable.is_array = elements > 1;
    while (lexer_.accept("[")) {
      variable.is_array = true;
      const std::uint64_t length = lexer_.peek() == "]" ? 0 : take_constant(lexer_).value;
      if (length != 0 && variable.size > kMostVariableBytes / length)
        lexer_.fail("a smaller array");
      variable.size *= length;
      lexer_.expect("]");
    }
    if (lexer_.accept("=")) take_initializer(lexer_, type, variable);
    return variable;
  }

  std::vector<std::uint32_t> take_parameters(Scopes& scopes) {
    std::vector<std::uint32_t> indexes;
    if (!lexer_.accept("(") || lexer_.accept(")")) return indexes;
    do {
      lexer_.take_directive();
      indexes.push_back(scopes.declare_variable(take_variable(Space::kParameter)));
    } while (lexer_.accept(","));
    lexer_.expect(")");
    return indexes;
  }

  void take_function(bool is_kernel, Linkage linkage) {
    Function function;
    function.is_kernel = is_kernel;
    function.linkage = linkage;
    Scopes scopes(function);
    function.results = take_parameters(scopes);
    function.name = lexer_.take_name();
    function.parameters = take_parameters(scopes);
    while (lexer_.at_directive()) {
      const std::string_view word = lexer_.take_directive();
      std::uint64_t product = 1;
      for (; lexer_.at_number(); lexer_.accept(",")) product *= lexer_.take_count();
      if (word == "maxntid" || word == "reqntid") function.most_threads = product;
      if (word == "pragma") lexer_.skip_past(";");
    }
    if (lexer_.accept(";")) return;
    lexer_.expect("{");
    location_ = 0;
    while (scopes.depth() > 0) take_body_item(function, scopes);
    module_.functions.push_back(std::move(function));
  }

  void take_body_item(Function& function, Scopes& scopes) {
    if (lexer_.accept("{")) {
      if (scopes.depth() > kMostNesting) lexer_.fail("fewer braces");
      scopes.open();
    } else if (lexer_.accept("}")) {
      scopes.close();
    } else if (lexer_.at_directive() && lexer_.peek() != ".branchtargets") {
      take_body_directive(function, scopes);
    } else if (!lexer_.accept(";")) {
      function.statements.push_back(take_statement(scopes));
    }
  }

  void take_body_directive(const Function& function, Scopes& scopes) {
    const std::string_view word = lexer_.take_directive();
    if (word == "loc") return take_location();
    if (word == "reg") {
      Type type{Type::kBits, 32};
      while (lexer_.at_directive()) type = type_named(lexer_.take_directive()).value_or(type);
      do {
        const std::string_view name = lexer_.take_name();
        std::optional<unsigned> count;
        if (lexer_.accept("<")) {
          count = lexer_.take_count();
          lexer_.expect(">");
        }
        if (function.register_bytes.size() + count.value_or(1) > kMostRegisters)
          lexer_.fail("fewer registers");
        scopes.declare_registers(name, count, type);
      } while (lexer_.accept(","));
    } else if (const auto space = space_named(word)) {
      scopes.declare_variable(take_variable(*space));
    }
    lexer_.skip_past(";");
  }

  using Position = std::tuple<unsigned, unsigned, unsigned>;  // file, line and column

  Position take_position() {
    return {lexer_.take_count(), lexer_.take_count(), lexer_.take_count()};
  }

  void take_location() {
    const Position position = take_position();
    Location location{std::get<0>(position), std::get<1>(position)};
    while (lexer_.accept(",")) {
      if (lexer_.take() == "inlined_at") {
        const Position caller = take_position();
        if (!latest_at_.contains(caller))
          add_location(caller, {std::get<0>(caller), std::get<1>(caller)});
        location.inlined_at = latest_at_[caller];
      } else {
        lexer_.take();
        if (lexer_.accept("+")) lexer_.take();
      }
    }
    location_ = add_location(position, location);
    location_is_new_ = true;
  }

  std::uint32_t add_location(const Position& position, const Location& location) {
    module_.locations.push_back(location);
    return latest_at_[position] = module_.locations.size() - 1;
  }

  Statement take_statement(Scopes& scopes) {
    Statement statement;
    statement.location = location_;
    if (lexer_.accept("@")) {
      const bool negated = lexer_.accept("!");
      statement.guard = scopes.look_up(lexer_.take_name());
      statement.guard->negated = negated;
    }
    const std::string_view name = lexer_.at_directive() ? lexer_.take() : lexer_.take_name();
    if (lexer_.accept(":")) {
      statement.label = scopes.declare_label(name);
      return statement;
    }
    statement.name = name;
    statement.starts_location = std::exchange(location_is_new_, false);
    try {
      statement.operands = take_operands(scopes, ";", name.starts_with("call"), 0);
    } catch (const ParseError&) {
      statement.is_malformed = true;
      lexer_.skip_past(";");
    }
    return statement;
  }

  std::vector<Operand> take_operands(const Scopes& scopes, std::string_view end, bool in_call,
                                     unsigned depth) {
    if (depth > kMostNesting) lexer_.fail("fewer brackets");
    std::vector<Operand> operands;
    if (lexer_.accept(end)) return operands;
    do {
      operands.push_back(take_operand(scopes, in_call, depth));
      if (!lexer_.accept("|")) continue;
      operands.back() = list_of({operands.back(), take_operand(scopes, in_call, depth)});
    } while (lexer_.accept(","));
    lexer_.expect(end);
    return operands;
  }

  static Operand list_of(std::vector<Operand> parts) {
    Operand list;
    list.kind = Operand::kList;
    list.parts = std::move(parts);
    return list;
  }

  Operand take_operand(const Scopes& scopes, bool in_call, unsigned depth) {
    if (lexer_.accept("{")) return list_of(take_operands(scopes, "}", false, depth + 1));
    if (in_call && lexer_.accept("(")) return list_of(take_operands(scopes, ")", false, depth + 1));
    if (lexer_.accept("[")) {
      std::vector<Operand> inside = take_operands(scopes, "]", false, depth + 1);
      return inside.size() == 1 ? std::move(inside[0]) : list_of(std::move(inside));
    }
    if (lexer_.accept("_")) return {};
    const bool negated = lexer_.accept("!");
    if (!lexer_.at_name() || lexer_.peek() == "WARP_SZ") return take_constant(lexer_);
    Operand operand = scopes.look_up(lexer_.take());
    operand.negated = negated;
    if (lexer_.accept("+") || lexer_.peek() == "-") operand.value = take_constant(lexer_).value;
    return operand;
  }

  Lexer lexer_;
  Module module_;
  std::map<Position, std::uint32_t> latest_at_;
  std::uint32_t location_ = 0;
  bool location_is_new_ = false;
};

}  // namespace

Module parse(std::string_view text) { return Parser(text).parse(); }

}  // namespace cuda_model::ptx
