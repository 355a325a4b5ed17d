#include "grade/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <clocale>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

#include "base/error.h"
#include "toolchain/interrupt.h"

namespace pitfalls {
namespace {

constexpr size_t kBlockBytes = size_t{64} << 10U;

// libarchive gives and takes names in the thread's locale.
class Utf8Names {
 public:
  Utf8Names() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(utf8);
  }
  ~Utf8Names() { uselocale(previous_); }
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;

 private:
  locale_t previous_;
};

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;

std::string last_error(const Archive& handle) {
  const char* message = archive_error_string(handle.get());
  return message == nullptr ? "it ends too soon" : trim(message);
}

[[noreturn]] void refuse_as_unreadable(const Archive& reader) {
  throw Error("it cannot be read as a zip or tar file ({})", last_error(reader));
}

fs::path confined_name(archive_entry* entry) {
  const char* stored = archive_entry_pathname(entry);
  if (stored == nullptr) throw Error("the name of one of its entries cannot be read");
  const std::string text = replace_all(stored, "\\", "/");
  bool escapes = starts_with(text, "/") || text.find(":/") == 1;
  fs::path name;
  for (const fs::path& part : fs::path(text)) {
    escapes = escapes || part == "..";
    if (part.has_filename() && part != ".") name /= part;
  }
  // Some tools add an entry "/" for the folder that they have packed.
  if (escapes && !name.empty()) throw Error("its entry '{}' leads out of its folder", stored);
  return name;
}

EntryKind kind_of(archive_entry* entry) {
  if (archive_entry_filetype(entry) == AE_IFDIR) return EntryKind::kFolder;
  const bool is_file =
      archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
  return is_file ? EntryKind::kFile : EntryKind::kOther;
}

// `paid` is the size that the entry claims, which may be a lie.
void copy_entry(const Archive& reader, const fs::path& file, std::uint64_t most_bytes,
                std::uint64_t paid, Allowance& allowance) {
  std::ofstream copy(file, std::ios::binary);
  std::array<char, kBlockBytes> block{};
  for (std::uint64_t copied = 0; copied < most_bytes;) {
    const la_ssize_t count = archive_read_data(
        reader.get(), block.data(), std::min<std::uint64_t>(block.size(), most_bytes - copied));
    if (count < 0) refuse_as_unreadable(reader);
    if (count == 0) break;
    copied += static_cast<std::uint64_t>(count);
    if (copied > paid) allowance.spend_bytes(copied - std::exchange(paid, copied));
    copy.write(block.data(), count);
  }
  // No Error: a full disk must not pass for a student's bad archive.
  if (!copy.flush()) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
  }
}

la_ssize_t append_to_string(archive* /*writer*/, void* text, const void* bytes, size_t count) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
  return static_cast<la_ssize_t>(count);
}

}  // namespace

void Allowance::spend_bytes(std::uint64_t bytes) {
  if (bytes > (most_mebibytes_ << 20U) - bytes_) {
    throw Error("it unpacks to more than the limit of {} MiB", most_mebibytes_);
  }
  bytes_ += bytes;
}

void Allowance::spend_entry() {
  if (++entries_ > most_entries_) {
    throw Error("it has more than the limit of {} entries", most_entries_);
  }
}

void read_archive(const fs::path& file, Allowance& allowance, const EntryVisitor& visit) {
  const Utf8Names utf8;
  const Archive reader(archive_read_new(), archive_free);
  // Not the streaming reader, which would take half of a zip for all of it.
  archive_read_support_format_zip_seekable(reader.get());
  archive_read_support_format_tar(reader.get());
  archive_read_support_filter_gzip(reader.get());
  if (archive_read_open_filename(reader.get(), file.c_str(), kBlockBytes) != ARCHIVE_OK) {
    refuse_as_unreadable(reader);
  }
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    throw_if_interrupted();
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) refuse_as_unreadable(reader);
    const auto claimed = static_cast<std::uint64_t>(archive_entry_size(entry));
    allowance.spend_entry();
    allowance.spend_bytes(claimed);
    const fs::path name = confined_name(entry);
    if (name.empty()) continue;
    visit(name, kind_of(entry), [&](const fs::path& copy, std::uint64_t most_bytes) {
      copy_entry(reader, copy, most_bytes, claimed, allowance);
    });
  }
}

std::string zip_of(const ZipContents& contents) {
  // Long ago in every time zone: build tools never settle on a file from the future.
  constexpr time_t kStartOf2020 = 1'577'836'800;
  const Utf8Names utf8;
  std::string zip;
  const Archive writer(archive_write_new(), archive_free);
  const auto require = [&](bool succeeded) {
    if (!succeeded) throw Error("cannot make a zip: {}", last_error(writer));
  };
  archive_write_set_format_zip(writer.get());
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  require(archive_write_open(writer.get(), &zip, nullptr, append_to_string, nullptr) == ARCHIVE_OK);
  for (const auto& [name, file] : contents) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    const auto size = static_cast<la_ssize_t>(file.bytes.size());
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (file.is_executable ? 0755U : 0644U));
    archive_entry_set_size(entry.get(), size);
    archive_entry_set_mtime(entry.get(), kStartOf2020, 0);
    require(archive_write_header(writer.get(), entry.get()) >= ARCHIVE_WARN);
    require(archive_write_data(writer.get(), file.bytes.data(), file.bytes.size()) == size);
  }
  require(archive_write_close(writer.get()) == ARCHIVE_OK);
  return zip;
}

}  // namespace pitfalls
