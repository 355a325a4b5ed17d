#include "run/model_arguments.h"

#include <re2/re2.h>

#include "base/shell.h"
#include "catalog/program.h"

namespace pitfalls {

std::string model_arguments(const std::string& build_line) {
  static const RE2 compiler(R"(nvcc|g\+\+|gcc|c\+\+|cc)");
  // The steps between the calls, and the real runtime, which the model replaces.
  static const RE2 left_out(
      R"(-c|-dlink|--device-link|-lib|.*\.[oa]["']?|-lcuda(?:rt|rt_static|devrt)|-L.*CUDA_HOME.*)");
  std::vector<std::string> kept;
  std::string previous = "&&";
  bool in_compiler_call = false;
  for (const std::string& word : shell_words(build_line)) {
    if (previous == "&&") {
      in_compiler_call = RE2::FullMatch(word, compiler);
    } else if (in_compiler_call && word != "&&" && word != "-o" && previous != "-o" &&
               !RE2::FullMatch(word, left_out)) {
      kept.push_back(word == "-dc" ? "-rdc=true" : word);
    }
    previous = word;
  }
  return join(kept, " ");
}

}  // namespace pitfalls
