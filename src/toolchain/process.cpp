#include "toolchain/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "base/error.h"
#include "toolchain/descriptor.h"
#include "toolchain/interrupt.h"
#include "toolchain/process_tree.h"
#include "toolchain/stopwatch.h"

namespace pitfalls {
namespace {

constexpr std::chrono::milliseconds kPollInterval{25};

struct Channel {
  Descriptor reader;
  Descriptor writer;
};

Channel open_terminal() {
  Descriptor reader(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), "a pseudo-terminal");
  std::array<char, 64> name{};
  unlockpt(reader.get());
  ptsname_r(reader.get(), name.data(), name.size());
  Descriptor writer(open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC), "a pseudo-terminal");
  termios mode{};
  tcgetattr(writer.get(), &mode);
  cfmakeraw(&mode);
  tcsetattr(writer.get(), TCSANOW, &mode);
  return {std::move(reader), std::move(writer)};
}

Channel open_pipe() {
  std::array<int, 2> ends = {-1, -1};
  const bool opened = pipe2(ends.data(), O_CLOEXEC) == 0;
  return {Descriptor(opened ? ends[0] : -1, "a pipe"), Descriptor(ends[1], "a pipe")};
}

// We keep the writer open and never wait for end-of-file: a stray child could withhold it.
Channel open_channel(bool terminal) {
  Channel channel = terminal ? open_terminal() : open_pipe();
  fcntl(channel.reader.get(), F_SETFL, O_NONBLOCK);
  return channel;
}

std::vector<std::string> environment_of(const Command& command) {
  const std::map<std::string, std::string>& changes = command.environment;
  std::vector<std::string> entries;
  for (char** entry = environ; command.inherits && *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (changes.count(text.substr(0, text.find('='))) == 0) entries.push_back(text);
  }
  for (const auto& [name, value] : changes) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

// Takes what is waiting on a channel, up to the output limit. Returns whether there may be more.
bool collect(const Channel& channel, Stream stream, const Command& command, ProcessResult& result) {
  std::array<char, 65536> buffer;
  const ssize_t count = read(channel.reader.get(), buffer.data(), buffer.size());
  if (count <= 0) return false;
  const size_t room = (command.limits.output_kib * 1024) - result.out.size() - result.err.size();
  const std::string_view received(buffer.data(), static_cast<size_t>(count));
  const std::string_view kept = received.substr(0, room);
  (stream == Stream::kOut ? result.out : result.err) += kept;
  if (command.io.on_output && !kept.empty()) command.io.on_output(stream, kept);
  if (received.size() <= room) return true;
  if (!result.exceeded) result.exceeded = Limit::kOutput;
  return false;
}

}  // namespace

std::string describe(Limit limit, const Limits& limits) {
  if (limit == Limit::kTime) return fmt::format("the time limit of {:g} s", limits.seconds);
  if (limit == Limit::kMemory) return fmt::format("the memory limit of {} MiB", limits.memory_mib);
  if (limit == Limit::kProcesses) return fmt::format("the limit of {} processes", limits.processes);
  return fmt::format("the output limit of {} KiB", limits.output_kib);
}

std::string describe_excess(const ProcessResult& result, const Limits& limits) {
  std::string limit = describe(result.exceeded.value(), limits);
  if (result.exceeded != Limit::kTime || result.overtime == Overtime::kRunning) return limit;
  if (result.overtime == Overtime::kStarved) {
    return fmt::format("{}, after {:g} s in which it was hardly given a core", limit,
                       Stopwatch::kWallFactor * limits.seconds);
  }
  return fmt::format("{}, after it had waited for {:g} s without computing", limit,
                     Stopwatch::kWaitingFactor * limits.seconds);
}

ProcessResult run_process(const Command& command) {
  using Clock = std::chrono::steady_clock;
  throw_if_interrupted();
  const fs::path& input_file = command.io.input;
  const Descriptor input(input_file.empty() ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                            : open(input_file.c_str(), O_RDONLY | O_CLOEXEC),
                         input_file.empty() ? "standard input" : input_file.string());
  const Channel out = open_channel(command.io.terminal_output);
  const Channel err = open_channel(false);
  const Channel outcome = open_channel(false);
  ProcessTree tree({command.arguments,
                    environment_of(command),
                    command.folder,
                    {input.get(), out.writer.get(),
                     command.io.merge_streams ? out.writer.get() : err.writer.get()},
                    outcome.writer.get(),
                    command.inherits});

  ProcessResult result;
  std::optional<ProcessTree::Outcome> ended;
  Stopwatch stopwatch(command.limits);
  Clock::time_point usage_polled = Clock::now();
  while (!ended && !result.exceeded) {
    std::array<pollfd, 3> watched = {{{out.reader.get(), POLLIN, 0},
                                      {err.reader.get(), POLLIN, 0},
                                      {outcome.reader.get(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), kPollInterval.count());
    throw_if_interrupted();
    collect(out, Stream::kOut, command, result);
    collect(err, Stream::kErr, command, result);

    const Clock::time_point now = Clock::now();
    // Asked first, because a supervisor tells the outcome before it ends by itself.
    const bool is_lost = tree.has_lost_supervisor();
    if (ProcessTree::Outcome told; read(outcome.reader.get(), &told, sizeof told) > 0) {
      ended = told;
    } else if (is_lost) {
      ended = {W_EXITCODE(0, SIGKILL), 0};
    } else if (const std::chrono::duration<double> gap = now - usage_polled; gap >= kPollInterval) {
      usage_polled = now;
      const ProcessTree::Usage usage = tree.usage();
      if (const std::optional<Overtime> overtime = stopwatch.look(gap.count(), usage)) {
        result.exceeded = Limit::kTime;
        result.overtime = *overtime;
      }
      if (usage.resident_bytes > command.limits.memory_mib << 20U) result.exceeded = Limit::kMemory;
      if (usage.processes > command.limits.processes) result.exceeded = Limit::kProcesses;
    }
  }

  tree.kill_all();
  while (collect(out, Stream::kOut, command, result)) continue;
  while (collect(err, Stream::kErr, command, result)) continue;
  if (!ended || result.exceeded) return result;
  if (ended->start_error != 0) {
    throw Error("cannot start '{}': {}", command.arguments.front(),
                std::generic_category().message(ended->start_error));
  }
  result.signal = WIFSIGNALED(ended->wait_status) ? WTERMSIG(ended->wait_status) : 0;
  result.exit_code = result.signal != 0 ? 128 + result.signal : WEXITSTATUS(ended->wait_status);
  // Between two looks, a hog can pass its limit and be killed by the kernel.
  if (result.exit_code == 128 + SIGKILL && tree.peak_bytes() > command.limits.memory_mib << 20U) {
    result.exceeded = Limit::kMemory;
    result.exit_code.reset();
    result.signal = 0;
  }
  return result;
}

}  // namespace pitfalls
