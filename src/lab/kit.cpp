#include "lab/kit.h"

#include <future>

#include "base/error.h"
#include "toolchain/temp_dir.h"

namespace pitfalls {
namespace {

constexpr Limits kKitLimits = {300, 4096, 1U << 16U};

// A name for the working folder with no space in it, at which nvcc would split a flag.
constexpr const char* kHere = "/proc/self/cwd";

class KitBuilder {
 public:
  KitBuilder(const Exercise& exercise, const Toolchain& toolchain)
      : exercise_(exercise), toolchain_(toolchain) {
    // A copy, because nvcc cannot work with every folder's name.
    for (const fs::path& file : kit_sources(exercise)) {
      write_text(scratch_.path() / file.filename(), read_text(file));
    }
  }

  [[nodiscard]] std::string driver_object() const {
    // Inlined and with line numbers, so that a report can say where the driver allocated an array.
    compile("driver.cpp", {"-c", "-O1", "-Xcompiler",
                           fmt::format("-g1,-gdwarf-4,-fdebug-prefix-map={}=.", kHere)});
    return read_bytes(scratch_.path() / "driver.o");
  }

  [[nodiscard]] std::vector<TestCase> cases(std::uint64_t seed) const {
    compile("reference.cpp", {"--cudart=none", "--no-device-link", "-o", "reference"});
    std::vector<TestCase> cases;
    for (const CasePlan& plan : plan_cases(seed, exercise_.max_size, exercise_.stretched_cases)) {
      Command reference;
      reference.arguments = {(scratch_.path() / "reference").string(), std::to_string(plan.seed),
                             std::to_string(plan.size)};
      for (const auto& [name, length] : plan.shape) {
        reference.arguments.insert(reference.arguments.end(), {name, std::to_string(length)});
      }
      reference.limits = kKitLimits;
      const ProcessResult made = run_process(reference);
      cases.push_back(parse_case(plan, made.out));
      if (made.exceeded == Limit::kOutput) {
        throw Error("'{}' failed at {}. Its arrays pass the limit of {} MiB",
                    (exercise_.folder / "reference.cpp").string(), describe(plan),
                    kKitLimits.output_kib >> 10U);
      }
      if (!made.succeeded() || cases.back().expected.empty()) {
        throw Error("'{}' failed, or expects no result, at {}. {}",
                    (exercise_.folder / "reference.cpp").string(), describe(plan), trim(made.err));
      }
    }
    return cases;
  }

 private:
  void compile(const char* source, std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {toolchain_.nvcc.string(), "-std=c++17", source});
    Command command = compiler_command(toolchain_, arguments, scratch_.path(), kKitLimits);
    command.folder = scratch_.path();
    command.environment.insert(
        {{"NVCC_PREPEND_FLAGS", ""}, {"NVCC_APPEND_FLAGS", ""}, {"PWD", kHere}});
    const ProcessResult built = run_process(command);
    if (built.succeeded()) return;
    constexpr size_t kMostBytesShown = 600;
    throw Error("'{}' does not build: {}", (exercise_.folder / source).string(),
                trim(built.out.substr(0, kMostBytesShown)));
  }

  const Exercise& exercise_;
  const Toolchain& toolchain_;
  TempDir scratch_;
};

}  // namespace

std::vector<fs::path> kit_sources(const Exercise& exercise) {
  std::vector<fs::path> files = exercise.given_files();
  for (const fs::path& header : entries_of(labs_root() / "common")) files.push_back(header);
  files.insert(files.end(), {exercise.folder / "driver.cpp", exercise.folder / "reference.cpp"});
  return files;
}

Kit prepare_kit(const Exercise& exercise, const Toolchain& toolchain, std::uint64_t seed) {
  const KitBuilder builder(exercise, toolchain);
  auto cases = std::async(std::launch::async, [&] { return builder.cases(seed); });
  return {builder.driver_object(), cases.get()};
}

}  // namespace pitfalls
