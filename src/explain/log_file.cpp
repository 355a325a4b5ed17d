#include "explain/log_file.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

#include "base/error.h"
#include "base/text.h"

namespace pitfalls {
namespace {

constexpr size_t kChunkBytes = 1U << 16U;

// A log may hold a few stray controls; a tenth of the bytes in compressed data are.
bool is_binary(std::string_view start) {
  const auto controls = std::count_if(start.begin(), start.end(), [](unsigned char byte) {
    return byte < '\a' || (byte > '\r' && byte < ' ' && byte != '\x1b');
  });
  return static_cast<size_t>(controls) > 32 + start.size() / 25;
}

// A broken character is skipped.
std::string to_utf8(iconv_t converter, std::string& bytes) {
  std::string text(2 * bytes.size(), ' ');
  char* in = bytes.data();
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

void read_log(std::FILE* stream, const std::string& name,
              const std::function<void(std::string_view)>& on_text) {
  std::string chunk(kChunkBytes, ' ');
  const auto read_chunk = [&] {
    chunk.resize(std::feof(stream) != 0 ? 0 : std::fread(chunk.data(), 1, chunk.size(), stream));
    if (std::ferror(stream) != 0) {
      throw Error("cannot read {}: {}", name, std::generic_category().message(errno));
    }
  };
  read_chunk();
  if (starts_with(chunk, "\xFF\xFE") || starts_with(chunk, "\xFE\xFF")) {
    const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8//IGNORE", "UTF-16"),
                                                            iconv_close);
    for (; !chunk.empty(); read_chunk()) on_text(to_utf8(converter.get(), chunk));
    return;
  }
  if (is_binary(chunk)) {
    throw Error("{} is binary, not a log; give the text that the compiler or program printed",
                name);
  }
  for (; !chunk.empty(); read_chunk()) on_text(chunk);
}

}  // namespace pitfalls
