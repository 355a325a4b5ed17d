#pragma once

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace pitfalls {

// The cores that we may run on, which under SLURM or taskset are fewer than the machine's.
inline size_t allowed_cores() {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  sched_getaffinity(0, sizeof cores, &cores);
  return static_cast<size_t>(std::max(CPU_COUNT(&cores), 1));
}

// Each compiler takes hundreds of megabytes, and a login node is shared.
inline size_t polite_job_count() { return std::min<size_t>(allowed_cores(), 8); }

// Calls `task` in the background with 0, 1, ... up to `count`, starting them in that order.
template <typename Result>
class Workers {
 public:
  Workers(size_t count, size_t jobs, std::function<Result(size_t)> task) : task_(std::move(task)) {
    for (size_t i = 0; i < count; ++i) {
      results_.push_back(tasks_.emplace_back([this, i] { return task_(i); }).get_future());
    }
    for (size_t i = 0; i < std::min(jobs, count); ++i) {
      threads_.push_back(std::async(std::launch::async, [this] {
        for (size_t next = started_++; next < tasks_.size(); next = started_++) tasks_[next]();
      }));
    }
  }

  // No further task starts; the threads' futures then wait for those under way.
  ~Workers() { started_ = tasks_.size(); }

  // In the order of the tasks.
  std::future<Result> next() { return std::move(results_.at(taken_++)); }

 private:
  std::function<Result(size_t)> task_;
  std::vector<std::packaged_task<Result()>> tasks_;
  std::vector<std::future<Result>> results_;
  std::atomic<size_t> started_{0};
  size_t taken_ = 0;
  std::vector<std::future<void>> threads_;  // Last, so that they end before the rest goes.
};

}  // namespace pitfalls
