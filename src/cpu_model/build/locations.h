#pragma once

#include <filesystem>
#include <set>
#include <vector>

namespace cpu_model {

// Where the files are that building for the model takes.
struct Locations {
  std::filesystem::path compiler;
  std::filesystem::path addr2line;
  std::filesystem::path runtime;
  std::filesystem::path headers;
  std::filesystem::path libraries;             // The folder of what the runtime itself loads.
  std::vector<std::filesystem::path> toolkit;  // Its include folders.
};

// In a build tree, what CMake was configured with. Once installed, the model's files in the same
// prefix, and the tools and toolkit of this machine. Throws std::runtime_error.
Locations find_locations();

// All that building and running a program reads, so that a sandbox can let it through.
std::set<std::filesystem::path> folders_read(const Locations& locations);

}  // namespace cpu_model
