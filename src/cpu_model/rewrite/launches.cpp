#include "cpu_model/rewrite/launches.h"

#include <algorithm>

namespace cpu_model {
namespace {

constexpr Index kNone = Tokens::kNone;

bool is_triple(const Tokens& tokens, Index i, std::string_view angle) {
  return tokens.is(i, angle) && tokens.is(i + 1, angle) && tokens.is(i + 2, angle);
}

bool starts_statement(const Tokens& tokens, Index i) {
  return tokens.is_any(i, {"return", "else", "do", "if", "for", "while", "switch", "constexpr"});
}

// The `<` that the `>` at `close` belongs to.
Index opening_angle(const Tokens& tokens, Index close) {
  for (Index i = close; i < tokens.size() && !tokens.is(i, ";") && !tokens.opens(i); --i) {
    if (tokens.is(i, "<") && closing_angle(tokens, i) == close) return i;
    if (tokens.closes(i)) i = tokens.partner(i);
  }
  return kNone;
}

// Walks back over the expression that names the kernel, such as `ns::k<T>` or `(*table[i])`.
Index callee_start(const Tokens& tokens, Index end) {
  Index i = end;
  while (i > 0 && i <= tokens.size()) {
    if (tokens.is(i - 1, ">")) {
      i = opening_angle(tokens, i - 1);
    } else if (tokens.is_any(i - 1, {")", "]"})) {
      const Index open = tokens.partner(i - 1);
      // In `if (ready) (*k)<<<...`, the first group is no part of the name.
      const bool condition =
          starts_statement(tokens, open - 1) && !tokens.is_any(open - 1, {"return", "else", "do"});
      if (condition) break;
      i = open;
    } else if (tokens.is_word(i - 1) && !starts_statement(tokens, i - 1)) {
      --i;
      if (tokens.is(i - 1, "template")) --i;
      if (!tokens.is_any(i - 1, {"::", ".", "->"})) break;
      --i;
      if (tokens.is(i, "::") && tokens.is(i - 1, ")")) break;
    } else {
      break;
    }
  }
  return i;
}

// The last `>>>(` before the statement or the next launch: an earlier one closes templates.
Index launch_close(const Tokens& tokens, Index open) {
  Index close = kNone;
  for (Index i = open + 3; i < tokens.size(); i = tokens.next(i)) {
    if (tokens.is(i, ";") || tokens.closes(i) || opens_launch(tokens, i)) break;
    if (is_triple(tokens, i, ">") && tokens.is(i + 3, "(")) close = i;
  }
  return close;
}

std::string kernel_name(const Tokens& tokens, Index parameters) {
  const Index name =
      tokens.is(parameters - 1, ">") ? opening_angle(tokens, parameters - 1) : parameters;
  return std::string(tokens[name - 1].text);
}

}  // namespace

bool opens_launch(const Tokens& tokens, Index i) {
  return is_triple(tokens, i, "<") && !tokens.is_any(i - 1, {"operator", "<"});
}

void rewrite_launch(const Tokens& tokens, Index open, Edits& edits) {
  const Index callee = callee_start(tokens, open);
  const Index close = launch_close(tokens, open);
  if (callee >= open || close == kNone) {
    throw Unsupported("this way of writing a launch (" + tokens.place(open) + ")");
  }
  edits.erase(callee, open + 3);
  edits.replace(open, "(::cuda_model::push_launch(");
  edits.erase(close, close + 3);
  edits.replace(close, "), " + tokens.joined(callee, open));
  edits.insert_after(tokens.partner(close + 3), ")");
}

void rewrite_kernel(const Tokens& tokens, Index qualifier, Edits& edits) {
  const Index parameters = parameter_list(tokens, qualifier);
  const Index body = device_body(tokens, qualifier);
  if (body == kNone || parameters == kNone) return;
  // The runtime tells kernels apart by their addresses.
  edits.replace(qualifier, "__attribute__((noipa))");

  std::string most_threads = "1024";
  const Index bounds =
      find_outside_brackets(tokens, statement_start(tokens, qualifier), body, "__launch_bounds__");
  if (bounds != kNone) {
    most_threads = "::cuda_model::first" + tokens.joined(bounds + 1, tokens.next(bounds + 1));
  }

  // The body becomes a lambda whose parameters refer to each thread's own copy of the arguments.
  std::string aliases, types, references, arguments;
  std::vector<std::string_view> aliased;
  for (const Declarator& parameter : parameter_names(tokens, parameters)) {
    const std::string name(tokens[parameter.name_begin].text);
    const std::string dots = parameter.is_pack ? "..." : "";
    const std::string comma = types.empty() ? "" : ", ";
    types += comma + "decltype(" + name + ")" + dots;
    references += comma + "decltype(" + name + ")& " + dots + name;
    arguments += ", " + name + dots;
    if (!parameter.is_pack) {
      aliases += " using __type_of_" + name + " = decltype(" + name + ");";
      aliased.push_back(tokens[parameter.name_begin].text);
    }
  }
  const Index end = tokens.partner(body);
  for (Index i = body; i < end; ++i) {
    if (tokens.is_any(i, {"__func__", "__FUNCTION__"})) edits.replace(i, "__kernel_name");
    if (tokens.is(i, "__PRETTY_FUNCTION__")) edits.replace(i, "__kernel_signature");
    // Inside the lambda, decltype(parameter) would be a reference.
    if (tokens.is(i, "decltype") && tokens.is(i + 3, ")") &&
        std::count(aliased.begin(), aliased.end(), tokens[i + 2].text) != 0) {
      edits.erase(i, i + 4);
      edits.replace(i, "__type_of_" + std::string(tokens[i + 2].text));
    }
  }
  // Its calls are inlined, as by nvcc: g++ does not report the read of a struct that a call takes.
  edits.insert_after(body, aliases + " static constexpr const char* __kernel_name = \"" +
                               kernel_name(tokens, parameters) +
                               "\"; static constexpr const char* __kernel_signature = "
                               "__PRETTY_FUNCTION__; ::cuda_model::launch<" +
                               types + ">(__kernel_name, " + most_threads + ", [](" + references +
                               ") __attribute__((flatten)) -> void { {");
  edits.insert_before(end, "} ::cuda_model::reach_kernel_end(); }" + arguments + "); ");
}

}  // namespace cpu_model
