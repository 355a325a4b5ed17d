#include "cpu_model/build/locations.h"

#include <fstream>
#include <stdexcept>

#include "cpu_model/system/files.h"
#include "cpu_model/system/process.h"

namespace cuda_model {
namespace {

namespace fs = std::filesystem;

fs::path own_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

Locations read_locations(std::istream& note) {
  Locations found;
  for (std::string key, path; note >> key && std::getline(note.ignore(), path);) {
    if (key == "nvcc") found.nvcc = path;
    if (key == "addr2line") found.addr2line = path;
    if (key == "nm") found.nm = path;
    if (key == "runtime") found.runtime = path;
  }
  return found;
}

fs::path require_binutil(const std::string& name) {
  if (const auto program = find_on_path(name)) return *program;
  throw std::runtime_error("the CPU model needs " + name + " on PATH (apt: binutils)");
}

Locations installed_locations() {
  Locations found;
  found.runtime =
      (own_folder() / PITFALLS_BIN_TO_PRIVATE).lexically_normal() / PITFALLS_RUNTIME_NAME;
  if (!fs::exists(found.runtime))
    throw std::runtime_error(found.runtime.string() + " is missing; install again");
  found.addr2line = require_binutil("addr2line");
  found.nm = require_binutil("nm");
  const std::string home = environment_variable("CUDA_HOME");
  found.nvcc = !home.empty() && fs::exists(home + "/bin/nvcc") ? fs::path(home + "/bin/nvcc")
                                                               : find_on_path("nvcc").value_or("");
  return found;
}

// The folder of each link on the way to the tool, and the prefix that holds the rest of it.
void add_tool_folders(fs::path tool, std::set<fs::path>& folders) {
  const fs::path prefix = fs::canonical(tool).parent_path().parent_path();
  // A wrapper in ~/bin must not open the whole home folder.
  const bool is_prefix = fs::exists(prefix / "lib/gcc") || fs::exists(prefix / "conda-meta");
  if (is_prefix && prefix != prefix.root_path()) folders.insert(prefix);
  while (true) {
    const fs::path folder = fs::canonical(tool.parent_path());
    folders.insert(folder);
    if (!fs::is_symlink(tool)) return;
    tool = folder / fs::read_symlink(tool);
  }
}

}  // namespace

Locations find_locations() {
  // Configuring writes this file, and installing leaves it behind.
  std::ifstream note(own_folder() / "cpu-model-paths.txt");
  Locations found = note ? read_locations(note) : installed_locations();
  if (const std::string named = environment_variable("PITFALLS_CPU_MODEL_NVCC"); !named.empty())
    found.nvcc = named;
  return found;
}

std::set<fs::path> folders_read(const Locations& locations) {
  std::set<fs::path> folders = {own_folder(), locations.runtime.parent_path()};
  add_tool_folders(locations.addr2line, folders);
  add_tool_folders(locations.nm, folders);
  return folders;
}

}  // namespace cuda_model
