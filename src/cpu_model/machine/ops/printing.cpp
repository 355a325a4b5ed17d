#include "cpu_model/machine/ops/printing.h"

#include <cstdio>

#include "cpu_model/machine/ops/addressing.h"

namespace cuda_model {
namespace {

// The arguments lie one after another, each at its own alignment.
class PrintArguments {
 public:
  PrintArguments(Warp& warp, const Instruction& instruction, unsigned lane, Address start)
      : warp_(warp), instruction_(instruction), lane_(lane), next_(start) {}

  template <class T>
  T take() {
    ++count_;
    const Address address = round_up<Address>(next_, sizeof(T));
    next_ = address + sizeof(T);
    const char* place =
        locate_range(warp_, instruction_, lane_, address, sizeof(T), AccessKind::kRead);
    return place != nullptr ? load_from<T>(place) : T();
  }
  std::string take_string() {
    const auto start = take<Address>();
    return start == 0 ? "(null)" : string_at(warp_, instruction_, lane_, start);
  }
  u64 count() const { return count_; }

 private:
  Warp& warp_;
  const Instruction& instruction_;
  unsigned lane_;
  Address next_;
  u64 count_ = 0;
};

template <class T>
std::string formatted(const std::string& format, T value) {
  std::string text(std::max(std::snprintf(nullptr, 0, format.c_str(), value), 0), '\0');
  std::snprintf(text.data(), text.size() + 1, format.c_str(), value);
  return text;
}

// `flags` is what stands between the % and the letter.
std::string converted(std::string_view flags, char letter, PrintArguments& arguments) {
  const auto is_one_of = [](char one, std::string_view all) {
    return all.find(one) != std::string_view::npos;
  };
  if (!is_one_of(letter, "diuoxXcpsaAeEfFgG"))
    return letter == '%' ? "%" : "%" + std::string(flags) + letter;
  std::string format = "%";
  bool is_long = false;
  for (const char flag : flags) {
    is_long = is_long || is_one_of(flag, "lzjt");
    if (flag == '*') format += std::to_string(arguments.take<s32>());
    if (!is_one_of(flag, "*lzjtL")) format += flag;
  }
  if (letter == 's') return formatted(format + letter, arguments.take_string().c_str());
  if (letter == 'p') return formatted(format + letter, pointer_to(arguments.take<Address>()));
  if (is_one_of(letter, "aAeEfFgG")) return formatted(format + letter, arguments.take<double>());
  return is_long ? formatted(format + "l" + letter, arguments.take<s64>())
                 : formatted(format + letter, arguments.take<s32>());
}

}  // namespace

std::string string_at(Warp& warp, const Instruction& instruction, unsigned lane, Address start) {
  std::string text;
  for (;;) {
    const char* letter =
        locate_range(warp, instruction, lane, start + text.size(), 1, AccessKind::kRead);
    if (letter == nullptr || *letter == '\0') return text;
    text += *letter;
  }
}

u64 print(Warp& warp, const Instruction& instruction, unsigned lane, Address format_address,
          Address first_argument) {
  const std::string format = string_at(warp, instruction, lane, format_address);
  PrintArguments arguments(warp, instruction, lane, first_argument);
  std::string& printed = warp.device.printed;
  for (std::size_t at = 0; at < format.size(); ++at) {
    const std::size_t end = format[at] == '%'
                                ? format.find_first_not_of("-+ #0123456789.*hlzjtL", at + 1)
                                : std::string::npos;
    if (end == std::string::npos) {
      printed += format[at];
    } else {
      printed +=
          converted(std::string_view(format).substr(at + 1, end - at - 1), format[end], arguments);
      at = end;
    }
  }
  // A GPU's buffer is circular, and loses its oldest text too.
  if (printed.size() > 2 * warp.device.limits.printf_bytes)
    printed.erase(0, warp.device.limits.printf_bytes);
  return arguments.count();
}

}  // namespace cuda_model
