#include "run/expectations.h"

#include <algorithm>

#include "base/error.h"

namespace pitfalls {
namespace {

std::string file_of(const Diagnostic& found) {
  return fs::path(found.file).lexically_normal().string();
}

bool is_in_place(const Program& program, const Directive& stated, const Diagnostic& found) {
  const bool from_linker = found.origin == Diagnostic::Origin::kLinker;
  const bool on_its_line = file_of(found) == stated.file && found.line == stated.line;
  if (stated.name == "expect-warning") return !found.is_error && (on_its_line || found.line == 0);
  if (!found.is_error) return false;
  if (stated.name == "expect-error") return on_its_line;
  if (stated.name == "expect-link-error") return from_linker;
  return stated.name == "expect-tool-error" && !from_linker && !program.uses(found.file);
}

bool meets(const Program& program, const Directive& stated, const Diagnostic& found) {
  return is_in_place(program, stated, found) &&
         contains(found.message + '\n' + found.notes, stated.text);
}

std::vector<Directive> stated_for(const Program& program, const Version& nvcc,
                                  std::initializer_list<const char*> names) {
  std::vector<Directive> stated;
  for (const char* name : names) {
    for (Directive& directive : program.named(name)) {
      if (gate_admits_nvcc(directive.argument, nvcc)) stated.push_back(std::move(directive));
    }
  }
  return stated;
}

}  // namespace

BuildCheck check_build(const Program& program, const Version& nvcc, bool built,
                       std::string_view build_log) {
  std::vector<Directive> stated =
      stated_for(program, nvcc, {"expect-error", "expect-link-error", "expect-tool-error"});
  const bool should_build = stated.empty();
  for (Directive& warning : stated_for(program, nvcc, {"expect-warning"})) {
    stated.push_back(std::move(warning));
  }
  const std::vector<Diagnostic> diagnostics = parse_diagnostics(build_log);

  BuildCheck check;
  check.built = built;
  check.states_outcome = !stated.empty() || !stated_for(program, nvcc, {"expect-builds"}).empty();
  if (built != should_build) {
    check.surprises.emplace_back(built ? "it built, but should have failed"
                                       : "it should have built, but failed");
  }
  for (const Directive& one : stated) {
    if (std::none_of(diagnostics.begin(), diagnostics.end(),
                     [&](const Diagnostic& found) { return meets(program, one, found); })) {
      check.surprises.push_back(
          fmt::format("{}:{}: not met: {}: {}", one.file, one.line, one.name, one.text));
    }
  }
  for (const Diagnostic& found : diagnostics) {
    const auto any_stated = [&](auto relation) {
      return std::any_of(stated.begin(), stated.end(),
                         [&](const Directive& one) { return relation(program, one, found); });
    };
    if (any_stated(meets)) {
      check.expected.push_back(found);
    } else if (found.is_error && !any_stated(is_in_place)) {
      check.surprises.push_back("not expected: " + found.printed);
    }
  }
  if (!built && diagnostics.empty())
    check.surprises.push_back("the build said: " + trim(build_log));
  return check;
}

}  // namespace pitfalls
