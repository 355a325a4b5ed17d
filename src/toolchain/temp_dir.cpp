#include "toolchain/temp_dir.h"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/error.h"

namespace pitfalls {

TempDir::TempDir() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string name = (parent / "pitfalls-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    throw Error("cannot make a temporary folder in '{}': {}; set TMPDIR to another place",
                parent.string(), std::generic_category().message(errno));
  }
  path_ = fs::canonical(name);
}

TempDir::~TempDir() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace pitfalls
