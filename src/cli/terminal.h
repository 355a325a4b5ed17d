#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include "base/text.h"

namespace pitfalls {

enum class Colour : std::uint8_t {
  kBold = 1,
  kDim = 2,
  kRed = 31,
  kGreen = 32,
  kYellow = 33,
  kCyan = 36,
};

constexpr const char* kEraseLine = "\r\033[K";

// How text should look on one output stream.
struct Terminal {
  bool interactive = false;
  bool colour = false;
  size_t width = 80;

  static Terminal of(std::FILE* stream);

  [[nodiscard]] std::string paint(Colour shade, std::string_view text) const;

  // Paints a line of a diff by its first character.
  [[nodiscard]] std::string paint_diff(std::string_view line) const;

  // Fills lines with the words of `text`. The first starts with `lead`, the others with as many
  // spaces. A word is never cut.
  [[nodiscard]] std::string wrap(std::string_view text, std::string_view lead = "") const;
};

// Columns taken on the screen: colour codes take none, a UTF-8 character one.
size_t visible_width(std::string_view text);

// `text` and enough spaces to take `width` columns.
std::string pad(std::string_view text, size_t width);

// Writes at once. Throws Interrupted if the reader has gone, and Error if the disk is full.
void print_to(std::FILE* stream, std::string_view text);

}  // namespace pitfalls
