#include "cli/grade_progress.h"

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "cli/terminal.h"
#include "toolchain/workers.h"

namespace pitfalls {
namespace {

class ProgressBar {
 public:
  ProgressBar(std::string activity, size_t count) : activity_(std::move(activity)), count_(count) {}
  ~ProgressBar() {
    if (terminal_.interactive) (void)std::fputs(kEraseLine, stderr);
  }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(size_t done) {
    if (terminal_.interactive) {
      print_to(stderr, kEraseLine + bar(done).substr(0, terminal_.width - 1));
    } else if (const size_t tenth = done * 10 / count_; std::exchange(tenth_, tenth) != tenth) {
      print_to(stderr, fmt::format("{}: {} of {}\n", activity_, done, count_));
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::string bar(size_t done) const {
    constexpr size_t kWidth = 24;
    const auto seconds = static_cast<size_t>((Clock::now() - start_) / std::chrono::seconds(1));
    std::string text = fmt::format("{} [{}] {}/{}, {}:{:02}", activity_,
                                   pad(std::string(done * kWidth / count_, '#'), kWidth), done,
                                   count_, seconds / 60, seconds % 60);
    const size_t left = done == 0 ? 0 : seconds * (count_ - done) / done;
    return left < 60 ? text : fmt::format("{}, about {} min left", text, (left + 30) / 60);
  }

  std::string activity_;
  size_t count_;
  Terminal terminal_ = Terminal::of(stderr);
  Clock::time_point start_ = Clock::now();
  size_t tenth_ = SIZE_MAX;
};

}  // namespace

void run_with_progress(const std::string& activity, size_t count, size_t jobs,
                       const std::function<void(size_t)>& task) {
  constexpr std::chrono::milliseconds kTick{250};
  if (count == 0) return;
  ProgressBar bar(activity, count);
  bar.show(0);
  std::atomic<size_t> done{0};
  Workers<void> workers(count, jobs, [&](size_t i) {
    task(i);
    ++done;
  });
  for (size_t i = 0; i < count; ++i) {
    std::future<void> result = workers.next();
    while (result.wait_for(kTick) != std::future_status::ready) bar.show(done);
    result.get();
  }
  bar.show(count);
}

}  // namespace pitfalls
