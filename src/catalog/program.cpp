#include "catalog/program.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/shell.h"

namespace pitfalls {
namespace {

// Captures the code before a directive, and the directive.
const RE2& directive_comment() {
  static const RE2 pattern(R"((.*?)\s*//\s*((?:expect-|build:|needs:|skip\().*?)\s*)", RE2::Latin1);
  return pattern;
}

Directive parse_directive(const std::string& comment) {
  static const RE2 shape(R"(([a-z-]+)(?:\(([^)]*)\))?(?::\s*(.*))?)", RE2::Latin1);
  static const std::set<std::string> gated = {"expect-error", "expect-warning", "expect-link-error",
                                              "expect-tool-error", "expect-builds"};
  static const std::set<std::string> others = {
      "expect-gpu", "expect-cpu-model", "expect-output", "expect-sanitizer", "build", "needs",
      "skip"};
  Directive directive;
  if (!RE2::FullMatch(comment, shape, &directive.name, &directive.argument, &directive.text) ||
      gated.count(directive.name) + others.count(directive.name) == 0 ||
      (directive.text.empty() && directive.name != "expect-builds")) {
    throw Error("malformed directive '{}'", comment);
  }
  // Asked only for its check of the gate's syntax, while we still know the line.
  if (gated.count(directive.name) != 0) gate_admits_nvcc(directive.argument, {});
  return directive;
}

bool is_code(const std::string& line) {
  const std::string text = trim(line);
  return !text.empty() && !starts_with(text, "//");
}

std::vector<Directive> parse_directives(const fs::path& folder, const std::string& file) {
  const std::vector<std::string> lines = split_lines(read_text(folder / file));
  std::vector<Directive> directives;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    std::string comment;
    if (!RE2::FullMatch(*line, directive_comment(), nullptr, &comment)) continue;
    try {
      directives.push_back(parse_directive(comment));
    } catch (const Error& problem) {
      throw Error("{}:{}: {}", (folder / file).string(), line - lines.begin() + 1, problem.what());
    }
    directives.back().file = file;
    directives.back().line =
        static_cast<int>(std::find_if(line, lines.end(), is_code) - lines.begin() + 1);
    // It stands for the same text on the GPU and on the model.
    if (directives.back().name == "expect-output") {
      directives.back().name = "expect-gpu";
      directives.push_back(directives.back());
      directives.back().name = "expect-cpu-model";
    }
  }
  return directives;
}

std::string relative_name(const Program& program, const fs::path& file) {
  const fs::path folder = program.source.parent_path().lexically_normal();
  return (folder / file).lexically_normal().lexically_relative(folder).string();
}

// Adds `name` and what it includes. What is not found from here is a system header.
void add_local_file(Program& program, const fs::path& name) {
  const fs::path folder = program.source.parent_path();
  const std::string file = relative_name(program, name);
  std::error_code not_a_file;
  if (!fs::is_regular_file(folder / file, not_a_file) || program.uses(file)) return;
  program.files.push_back(file);
  for (Directive& directive : parse_directives(folder, file)) {
    program.directives.push_back(std::move(directive));
  }
  static const RE2 include(R"re(^\s*#\s*include\s*"([^"]+)")re");
  for (const std::string& line : split_lines(read_text(folder / file))) {
    std::string header;
    if (RE2::PartialMatch(line, include, &header)) {
      add_local_file(program, name.parent_path() / header);
    }
  }
}

bool bound_holds(Version actual, const std::string& comparison, const Version& bound) {
  actual.resize(bound.size());
  if (actual == bound) return contains(comparison, "=");
  return contains(comparison, actual < bound ? "<" : ">");
}

}  // namespace

bool Program::uses(const fs::path& file) const {
  return std::count(files.begin(), files.end(), relative_name(*this, file)) != 0;
}

std::vector<Directive> Program::named(std::string_view name) const {
  std::vector<Directive> found;
  std::copy_if(directives.begin(), directives.end(), std::back_inserter(found),
               [&](const Directive& directive) { return directive.name == name; });
  return found;
}

Program read_program(const fs::path& source) {
  require_readable(source);
  Program program;
  program.source = fs::absolute(source);
  add_local_file(program, source.filename());
  const std::vector<Directive> build_lines = program.named("build");
  if (build_lines.empty()) throw Error("{} has no '// build:' line", source.string());
  program.build_line = build_lines.front().text;

  // A build by hand leaves objects and a.out in the folder; they are not the program's text.
  static const RE2 source_name(R"(["']?(.+\.(?:cu|c|cc|cpp|cxx))["']?)");
  for (const std::string& word : shell_words(program.build_line)) {
    std::string name;
    if (RE2::FullMatch(word, source_name, &name)) add_local_file(program, name);
  }
  return program;
}

bool gate_admits_nvcc(const std::string& gate, const Version& nvcc) {
  if (gate.empty()) return true;
  static const RE2 compiler_name(R"(\s*(nvcc|clang)\s*)");
  static const RE2 next_bound(R"((<=|>=|==?|<|>)\s*(\d{1,6}(?:\.\d{1,6})*)\s*(?:,\s*|$))");
  re2::StringPiece rest(gate);
  std::string compiler;
  const bool names_compiler = RE2::Consume(&rest, compiler_name, &compiler);
  bool admits = compiler == "nvcc";
  std::string comparison;
  std::string bound;
  while (RE2::Consume(&rest, next_bound, &comparison, &bound)) {
    admits = admits && bound_holds(nvcc, comparison, parse_version(bound));
  }
  if (!names_compiler || !rest.empty()) throw Error("malformed gate '({})'", gate);
  return admits;
}

std::vector<std::string> lines_without_directives(std::string_view source_text) {
  std::vector<std::string> kept;
  for (const std::string& line : split_lines(source_text)) {
    std::string code;
    if (!RE2::FullMatch(line, directive_comment(), &code)) {
      kept.push_back(line);
    } else if (!code.empty()) {
      kept.push_back(code);
    }
  }
  return kept;
}

}  // namespace pitfalls
