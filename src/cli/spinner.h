#pragma once

#include <fmt/format.h>

#include <chrono>
#include <future>

#include "cli/terminal.h"

namespace pitfalls {

// Until the result comes, a terminal on `stream` shows `activity` and the seconds that have passed.
template <typename Result>
Result await(std::future<Result> result, std::FILE* stream, const std::string& activity) {
  constexpr std::chrono::milliseconds kTick{250};
  if (!Terminal::of(stream).interactive) return result.get();
  for (int ticks = 1; result.wait_for(kTick) != std::future_status::ready; ++ticks) {
    print_to(stream,
             fmt::format("{}  {} {} {} s", kEraseLine, R"(|/-\)"[ticks % 4], activity, ticks / 4));
  }
  print_to(stream, kEraseLine);
  return result.get();
}

}  // namespace pitfalls
