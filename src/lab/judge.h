#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>

#include "catalog/catalog.h"
#include "lab/answer.h"
#include "lab/attempt.h"
#include "lab/judgement.h"

namespace pitfalls {

// Gives the verdict on an answer, for students and graders alike. Several threads may use it.
class Judge {
 public:
  // Throws Error if nvcc or the CPU model is missing, and NoSandbox if the isolation cannot be had.
  // `secrets` are kept from students' code, as the course's own folders are.
  Judge(const Course& course, const JudgeSettings& settings, std::vector<fs::path> secrets = {});

  // Throws Error only where the exercise or the machine is at fault, never the answer.
  Judgement check(const Exercise& exercise, const Answer& answer);

  // Worked out once.
  const Judgement& check_starter(const Exercise& exercise);

  // From 0 to 1: how many of the cases that the starter fails have been won.
  double credit(const Exercise& exercise, const Judgement& judgement);

  [[nodiscard]] const Catalog& catalog() const { return catalog_; }

 private:
  // Worked out by the first thread that needs it.
  template <typename T>
  class Lazy {
   public:
    template <typename Make>
    const T& get(Make make) {
      const std::scoped_lock lock(mutex_);
      if (!value_) value_ = make();
      return *value_;
    }

   private:
    std::mutex mutex_;
    std::optional<T> value_;
  };

  struct Shared {
    Lazy<Kit> kit;
    Lazy<Judgement> on_starter;
  };

  Judgement build_and_try(const Exercise& exercise, const Answer& answer);
  [[nodiscard]] std::vector<Finding> findings_in(const std::string& log) const;

  JudgeSettings settings_;
  Catalog catalog_;
  Toolchain toolchain_;
  Sandbox sandbox_;
  std::map<std::string, Shared> shared_;  // By exercise.
};

// A seed that a student cannot guess. It is short enough to type.
std::uint64_t fresh_seed();

}  // namespace pitfalls
