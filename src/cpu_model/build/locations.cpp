#include "cpu_model/build/locations.h"

#include <fstream>
#include <stdexcept>

#include "cpu_model/build/system.h"
#include "cpu_model/build/toolkit.h"

namespace cpu_model {
namespace {

namespace fs = std::filesystem;

fs::path own_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

Locations read_locations(std::istream& note) {
  Locations found;
  for (std::string key, path; note >> key && std::getline(note.ignore(), path);) {
    if (key == "compiler") found.compiler = path;
    if (key == "addr2line") found.addr2line = path;
    if (key == "runtime") found.runtime = path;
    if (key == "headers") found.headers = path;
    if (key == "libraries") found.libraries = path;
    if (key == "toolkit") found.toolkit.emplace_back(path);
  }
  return found;
}

fs::path require_program(const std::string& name, const std::string& package) {
  if (const auto program = find_on_path(name)) return *program;
  throw std::runtime_error("the CPU model needs " + name + " on PATH (apt: " + package + ")");
}

Locations installed_locations() {
  Locations found;
  found.libraries = (own_folder() / PITFALLS_BIN_TO_PRIVATE).lexically_normal();
  found.runtime = found.libraries / PITFALLS_RUNTIME_NAME;
  found.headers = found.libraries / "include";
  for (const fs::path& part : {found.runtime, found.headers}) {
    if (!fs::exists(part)) throw std::runtime_error(part.string() + " is missing; install again");
  }
  found.compiler = require_program("g++", "g++");
  found.addr2line = require_program("addr2line", "binutils");
  found.toolkit = {find_toolkit_headers()};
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
  found.toolkit = with_cccl(found.toolkit);
  return found;
}

std::set<fs::path> folders_read(const Locations& locations) {
  std::set<fs::path> folders(locations.toolkit.begin(), locations.toolkit.end());
  folders.insert(
      {own_folder(), locations.runtime.parent_path(), locations.headers, locations.libraries});
  add_tool_folders(locations.compiler, folders);
  add_tool_folders(locations.addr2line, folders);
  return folders;
}

}  // namespace cpu_model
