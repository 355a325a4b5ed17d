#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "toolchain/temp_dir.h"
#include "toolchain/toolchain.h"

namespace pitfalls {

enum class Isolation : std::uint8_t {
  kNone,          // The user's own code.
  kUnprivileged,  // As a user of no rights if we are root, and otherwise as ourselves.
  kBubblewrap,    // The same, with no network, and no files but the compilers' and its own.
};

// Thrown where the isolation that was asked for cannot be had.
class NoSandbox : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Builds and runs other people's code. Several threads may use it at once.
class Sandbox {
 public:
  // One job's folder and user. It must not outlive its sandbox.
  class Cell {
   public:
    explicit Cell(const Sandbox& sandbox);

    [[nodiscard]] const fs::path& path() const { return folder_.path(); }

    // These make a folder or an empty file in path(). A job can write to nothing else there.
    [[nodiscard]] fs::path writable_folder(const char* name) const;
    [[nodiscard]] fs::path writable_file(const char* name) const;

    // Writes a file that the job can read, whatever our umask.
    static void put(const fs::path& file, std::string_view bytes);

    // `command` as it runs in here, where it may write to `writable` alone.
    [[nodiscard]] Command confine(Command command, const std::vector<fs::path>& writable) const;

   private:
    void hand_over(const fs::path& entry, fs::perms permissions) const;

    const Sandbox& sandbox_;
    TempDir folder_;
    std::optional<unsigned> user_;  // If it is not ours.
  };

  // Jobs never see `secrets`, even where these lie among the compilers' folders.
  Sandbox(Isolation isolation, const Toolchain& toolchain, const std::vector<fs::path>& secrets);

  // Whether the file is among the compilers' own, and so one that a job may read.
  [[nodiscard]] bool shows(const fs::path& file) const;

 private:
  [[nodiscard]] std::string why_unusable(const Toolchain& toolchain) const;
  [[nodiscard]] std::vector<std::string> bubblewrap(const fs::path& cell, const fs::path& folder,
                                                    const std::vector<fs::path>& writable) const;

  Isolation isolation_;
  std::vector<fs::path> shown_;
  std::vector<fs::path> hidden_;
  bool mounts_as_root_ = false;
};

}  // namespace pitfalls
