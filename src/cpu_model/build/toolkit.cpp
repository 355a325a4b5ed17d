#include "cpu_model/build/toolkit.h"

#include <fnmatch.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>

#include "cpu_model/build/system.h"
#include "cpu_model/rewrite/tokens.h"

namespace cpu_model {
namespace {

namespace fs = std::filesystem;

constexpr const char* kApiHeader = "cuda_runtime_api.h";

std::optional<fs::path> headers_under(const fs::path& home) {
  for (const char* target :
       {"", "targets/x86_64-linux", "targets/sbsa-linux", "targets/aarch64-linux"}) {
    const fs::path folder = home / target / "include";
    if (fs::exists(folder / kApiHeader)) return fs::canonical(folder);
  }
  return std::nullopt;
}

std::string rest_of_line(const std::string& text, const std::string& start) {
  const std::size_t at = text.find(start);
  if (at == std::string::npos) return "";
  return text.substr(at + start.size(), text.find('\n', at) - at - start.size());
}

// The nvcc on PATH may be a script that calls the real one.
fs::path ask_for_home(const fs::path& nvcc) {
  const ScratchFolder scratch;
  run_tool({nvcc, "--dryrun", "-E", "-x", "cu", "/dev/null"}, scratch.file("log"));
  const std::string top = rest_of_line(read_file(scratch.file("log")), "#$ TOP=");
  return top.empty() ? fs::canonical(nvcc).parent_path().parent_path() : fs::path(top);
}

// Only the last part of a pattern may hold a wildcard.
std::vector<fs::path> matching(const Folders& toolkit, std::initializer_list<fs::path> patterns) {
  std::vector<fs::path> headers;
  for (const fs::path& folder : toolkit) {
    for (const fs::path& pattern : patterns) {
      std::error_code absent;
      for (const auto& entry : fs::directory_iterator(folder / pattern.parent_path(), absent)) {
        const fs::path name = entry.path().filename();
        if (fnmatch(pattern.filename().c_str(), name.c_str(), 0) == 0 && entry.is_regular_file()) {
          headers.push_back(pattern.parent_path() / name);
        }
      }
    }
  }
  return headers;
}

// Under g++, the toolkit's headers work only in their host form.
std::string in_host_form(const fs::path& header) {
  std::string before;
  std::string after;
  const auto hide = [&](const std::string& macro) {
    before += "#pragma push_macro(\"" + macro + "\")\n#undef " + macro + "\n";
    after += "#pragma pop_macro(\"" + macro + "\")\n";
  };
  for (const char* macro : {"__CUDACC__", "__NVCC__", "__CUDA_ARCH__"}) hide(macro);
  for (const std::string qualifier : {"__host__", "__device__", "__constant__"}) {
    hide(qualifier);
    before += "#define " + qualifier + "\n";
  }
  return before + "#include_next <" + header.string() + ">\n" + after;
}

}  // namespace

fs::path find_toolkit_headers() {
  const char* home = std::getenv("CUDA_HOME");
  if (home != nullptr && *home != '\0') {
    if (const auto headers = headers_under(home)) return *headers;
  }
  if (const auto nvcc = find_on_path("nvcc")) {
    if (const auto headers = headers_under(ask_for_home(*nvcc))) return *headers;
  }
  throw std::runtime_error(
      "the CPU model needs the CUDA Toolkit's headers; put its nvcc on PATH, or set CUDA_HOME");
}

Folders with_cccl(const Folders& folders) {
  Folders all = folders;
  for (const fs::path& folder : folders) {
    const fs::path cccl = folder / "cccl";
    if (fs::exists(cccl) && std::count(all.begin(), all.end(), cccl) == 0) all.push_back(cccl);
  }
  return all;
}

void refuse_other_major_version(const Folders& toolkit) {
  for (const fs::path& folder : toolkit) {
    const std::string number =
        rest_of_line(read_file(folder / kApiHeader), "#define CUDART_VERSION");
    if (number.empty()) continue;
    const long version = std::strtol(number.c_str(), nullptr, 10);
    if (version / 1000 == PITFALLS_CUDA_MAJOR) return;
    const std::string built_for = std::to_string(PITFALLS_CUDA_MAJOR);
    throw Unsupported("CUDA " + std::to_string(version / 1000) + "." +
                      std::to_string(version % 1000 / 10) + ", as this copy was built for CUDA " +
                      built_for + "; put nvcc " + built_for +
                      " first on PATH, or build CUDA Pitfalls with this toolkit");
  }
  throw std::runtime_error("no usable " + std::string(kApiHeader) + " in " +
                           toolkit.at(0).string());
}

void write_wrappers(const Folders& toolkit, const fs::path& folder) {
  const auto write = [&](const fs::path& header, const std::string& text) {
    fs::create_directories((folder / header).parent_path());
    write_file(folder / header, text);
  };
  const auto refuse = [&](const std::string& feature, std::initializer_list<fs::path> patterns) {
    for (const fs::path& header : matching(toolkit, patterns)) {
      write(header, "#error unsupported: " + feature + "\n");
    }
  };
  refuse("CUB", {"cub/cub.cuh", "cub/block/*.cuh", "cub/warp/*.cuh", "cub/device/*.cuh"});
  refuse("tensor cores (mma.h)", {"mma.h"});
  refuse("asynchronous copies and barriers",
         {"cuda_pipeline.h", "cuda_awbarrier.h", "cooperative_groups/memcpy_async.h"});
  for (const fs::path& header :
       matching(toolkit, {"cuda/*", "cuda/std/*", "thrust/*.h", "thrust/iterator/*.h", "nv/target",
                          "curand*.h", "cublas*.h", "cuda_fp*.h", "cuda_bf16.h", "cuComplex.h"})) {
    write(header, in_host_form(header));
  }
}

}  // namespace cpu_model
