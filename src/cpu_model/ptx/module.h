#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// One file of PTX, as NVIDIA's PTX manual defines it. Names are views of the text that was parsed.
namespace cuda_model::ptx {

enum class Space : std::uint8_t { kGeneric, kGlobal, kConstant, kShared, kLocal, kParameter };

struct Type {
  enum Kind : std::uint8_t { kBits, kUnsigned, kSigned, kFloat, kBrainFloat, kPredicate };

  Kind kind = kBits;
  unsigned bits = 0;   // of one element
  unsigned count = 1;  // 2 for a pair such as f16x2

  unsigned bytes() const { return (bits * count + 7) / 8; }
  bool is_float() const { return kind == kFloat || kind == kBrainFloat; }
};

// These take a word without its dot, such as "u32" or "shared".
std::optional<Type> type_named(std::string_view word);
std::optional<Space> space_named(std::string_view word);

struct Operand {
  enum Kind : std::uint8_t {
    kRegister,
    kVariable,  // declared in the function
    kLabel,
    kName,  // of the module's variable or function, or of a special register
    kInteger,
    kFloat32,
    kFloat64,
    kList,  // {a, b}, (a, b), a|b, or the inside of a texture's brackets
    kSink,
  };

  Kind kind = kSink;
  bool negated = false;
  std::uint32_t index = 0;  // of the register, variable or label
  std::int64_t value = 0;   // a number's bits, or else the offset that is added
  std::string_view name;
  std::vector<Operand> parts;
};

struct Location {
  unsigned file = 0;
  unsigned line = 0;             // 0 for code that the compiler made up
  std::uint32_t inlined_at = 0;  // an earlier location, or 0
};

struct Statement {
  std::string_view name;  // such as "ld.global.u32"; empty for a label
  std::uint32_t label = 0;
  std::optional<Operand> guard;
  std::vector<Operand> operands;
  std::uint32_t location = 0;
  bool starts_location = false;
  bool is_malformed = false;  // its operands could not be read
};

// An address in a variable's initial value.
struct Relocation {
  std::size_t offset = 0;
  unsigned bytes = 0;
  unsigned shift = 0;
  std::string_view symbol;
  std::int64_t addend = 0;
};

enum class Linkage : std::uint8_t { kPrivate, kVisible, kWeak, kExternal };

struct Variable {
  std::string_view name;
  Space space = Space::kGlobal;
  Linkage linkage = Linkage::kPrivate;
  std::size_t size = 0;
  std::size_t alignment = 1;
  bool is_array = false;
  bool is_managed = false;
  std::vector<std::uint8_t> initial;  // the rest is zero
  std::vector<Relocation> relocations;
};

struct Function {
  std::string_view name;
  Linkage linkage = Linkage::kPrivate;
  bool is_kernel = false;
  std::uint64_t most_threads = 0;  // from __launch_bounds__, or 0
  std::vector<Variable> variables;
  std::vector<std::uint32_t> parameters;  // these two hold indexes of variables
  std::vector<std::uint32_t> results;
  std::vector<std::uint8_t> register_bytes;
  std::uint32_t label_count = 0;
  std::vector<Statement> statements;
};

struct Module {
  unsigned architecture = 0;  // 75 for sm_75
  std::vector<Variable> variables;
  std::vector<Function> functions;  // those that have a body
  std::map<std::string_view, std::string_view> aliases;
  std::map<unsigned, std::string> files;
  std::vector<Location> locations{1};
};

}  // namespace cuda_model::ptx
