#include "catalog/data_root.h"

#include <cstdlib>
#include <fstream>

namespace pitfalls {

fs::path data_root() {
  const char* chosen = std::getenv("PITFALLS_DATA_DIR");
  if (chosen != nullptr && *chosen != '\0') return fs::absolute(chosen);
  // Configuring writes this file, and installing leaves it behind.
  std::ifstream note(command_folder() / "source-tree.txt");
  if (std::string source_tree; std::getline(note, source_tree)) return source_tree;
  return (command_folder() / PITFALLS_BIN_TO_DATA).lexically_normal();
}

}  // namespace pitfalls
