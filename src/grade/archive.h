#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "base/files.h"

namespace pitfalls {

// What archives may still unpack to. Both throw Error once more is spent than there is.
class Allowance {
 public:
  Allowance(std::uint64_t mebibytes, std::uint64_t entries)
      : most_mebibytes_(mebibytes), most_entries_(entries) {}

  void spend_bytes(std::uint64_t bytes);
  void spend_entry();

 private:
  std::uint64_t most_mebibytes_;
  std::uint64_t most_entries_;
  std::uint64_t bytes_ = 0;
  std::uint64_t entries_ = 0;
};

// kOther is a link, a device or the like.
enum class EntryKind : std::uint8_t { kFile, kFolder, kOther };

// Copies the start of the present entry to a file.
using Unpack = std::function<void(const fs::path& file, std::uint64_t most_bytes)>;
using EntryVisitor = std::function<void(const fs::path& name, EntryKind, const Unpack&)>;

// Reads a zip or a tar file, and unpacks only what `visit` asks for. Throws Error, with a phrase
// about "it", if the archive is damaged, is past the allowance, or has a name that leads outside.
void read_archive(const fs::path& file, Allowance& allowance, const EntryVisitor& visit);

struct Packed {
  std::string bytes;
  bool is_executable = false;
};

using ZipContents = std::map<fs::path, Packed>;

// The same contents give the same bytes.
std::string zip_of(const ZipContents& contents);

}  // namespace pitfalls
