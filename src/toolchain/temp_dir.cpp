#include "toolchain/temp_dir.h"

#include <fcntl.h>
#include <sys/resource.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/error.h"
#include "toolchain/descriptor.h"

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

std::string lack_of_temporary_room(std::uint64_t bytes) {
  rlimit file_size{};
  getrlimit(RLIMIT_FSIZE, &file_size);
  if (file_size.rlim_cur < bytes) return "the limit on a file's size (ulimit -f) is too low";
  try {
    // A real file, since a count of free blocks knows nothing of quotas.
    const TempDir folder;
    const fs::path name = folder.path() / "room";
    const Descriptor file(open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), name.string());
    const int problem = posix_fallocate(file.get(), 0, static_cast<off_t>(bytes));
    if (problem == 0) return "";
    return fmt::format("there is no room for temporary files in '{}': {}",
                       folder.path().parent_path().string(),
                       std::generic_category().message(problem));
  } catch (const Error& problem) {
    return problem.what();
  }
}

}  // namespace pitfalls
