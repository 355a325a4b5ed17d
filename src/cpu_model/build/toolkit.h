#pragma once

#include <filesystem>
#include <vector>

// The CUDA Toolkit's headers, which programs for the model are compiled against.
namespace cpu_model {

using Folders = std::vector<std::filesystem::path>;

// The include folder under CUDA_HOME, else that of the nvcc on PATH. Throws std::runtime_error.
std::filesystem::path find_toolkit_headers();

// Adds the subfolder in which CUDA 13 keeps Thrust, CUB and libcu++.
Folders with_cccl(const Folders& folders);

// Throws Unsupported unless the runtime was built for the same major version of CUDA, outside which
// the API's structures and signatures differ.
void refuse_other_major_version(const Folders& toolkit);

// Fills `folder` with headers that stand before the toolkit's, and refuse or adapt them.
void write_wrappers(const Folders& toolkit, const std::filesystem::path& folder);

}  // namespace cpu_model
