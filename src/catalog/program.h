#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "base/version.h"

namespace pitfalls {

// A comment such as `// expect-error(nvcc>=13): TEXT` or `// skip(gpu): reason`.
struct Directive {
  std::string name;
  std::string argument;  // What stands in parentheses: a gate, a tool or a place.
  std::string text;
  std::string file;  // Relative to the program's folder.
  int line = 0;      // The line of code that it speaks of.
};

// A program of the suite, as its own comments describe it.
struct Program {
  fs::path source;
  std::string build_line;
  std::vector<std::string> files;  // The source, then what it uses; relative to its folder.
  std::vector<Directive> directives;

  [[nodiscard]] bool uses(const fs::path& file) const;  // Absolute, or relative to its folder.
  [[nodiscard]] std::vector<Directive> named(std::string_view name) const;
};

// Throws Error if the source has no build line, or a directive is malformed.
Program read_program(const fs::path& source);

// Whether a gate such as `nvcc>=12.8,<13` holds. The empty gate always does. Versions compare at
// the precision written, so `nvcc<=12` admits 12.9.
bool gate_admits_nvcc(const std::string& gate, const Version& nvcc);

// The lines of a source that a learner should read: all but the directives.
std::vector<std::string> lines_without_directives(std::string_view source_text);

}  // namespace pitfalls
