// Any text must give a module or a ParseError. docs/cpu-model.md says how to run this.
#include "cpu_model/ptx/parser.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    cuda_model::ptx::parse({reinterpret_cast<const char*>(data), size});
  } catch (const cuda_model::ptx::ParseError&) {
    return 0;
  }
  return 0;
}
