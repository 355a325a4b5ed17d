#include "cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <sstream>
#include <system_error>

#include "base/error.h"
#include "toolchain/interrupt.h"
#include "toolchain/toolchain.h"

namespace pitfalls {

Terminal Terminal::of(std::FILE* stream) {
  Terminal terminal;
  terminal.interactive = isatty(fileno(stream)) != 0 && environment_variable("TERM") != "dumb";
  terminal.colour = terminal.interactive && environment_variable("NO_COLOR").empty();
  winsize size{};
  ioctl(fileno(stream), TIOCGWINSZ, &size);
  // Longer lines of prose are hard to read.
  terminal.width = size.ws_col == 0 ? 100 : std::clamp<size_t>(size.ws_col, 40, 100);
  return terminal;
}

std::string Terminal::paint(Colour shade, std::string_view text) const {
  if (!colour) return std::string(text);
  return fmt::format("\033[{}m{}\033[0m", static_cast<int>(shade), text);
}

std::string Terminal::paint_diff(std::string_view line) const {
  if (starts_with(line, "--- ") || starts_with(line, "+++ ") || starts_with(line, "@@")) {
    return paint(Colour::kDim, line);
  }
  if (starts_with(line, "-")) return paint(Colour::kRed, line);
  if (starts_with(line, "+")) return paint(Colour::kGreen, line);
  return std::string(line);
}

std::string Terminal::wrap(std::string_view text, std::string_view lead) const {
  const size_t indent = visible_width(lead);
  std::string filled(lead);
  size_t column = indent;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    const size_t length = visible_width(word);
    if (column > indent && column + 1 + length > width) {
      filled += '\n' + std::string(indent, ' ');
      column = indent;
    } else if (column > indent) {
      filled += ' ';
      ++column;
    }
    filled += word;
    column += length;
  }
  return filled + '\n';
}

size_t visible_width(std::string_view text) {
  size_t columns = 0;
  bool in_colour_code = false;
  for (const char byte : text) {
    const bool continues_character = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    in_colour_code = in_colour_code || byte == '\033';
    if (!in_colour_code && !continues_character) ++columns;
    in_colour_code = in_colour_code && byte != 'm';
  }
  return columns;
}

std::string pad(std::string_view text, size_t width) {
  return std::string(text) + std::string(width - std::min(width, visible_width(text)), ' ');
}

void print_to(std::FILE* stream, std::string_view text) {
  throw_if_interrupted();
  if (std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0) {
    return;
  }
  throw_if_interrupted();
  throw Error("cannot write the output: {}", std::generic_category().message(errno));
}

}  // namespace pitfalls
