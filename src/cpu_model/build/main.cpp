// pitfalls-cpu-build: takes an nvcc command line, and builds the program for the CPU model.
#include <cstdio>
#include <cstdlib>

#include "cpu_model/build/replay.h"

namespace cuda_model {
namespace {

constexpr int kOwnFailure = 2;
constexpr int kUnsupported = 3;

// Such as "13.0", or empty if the plan compiles nothing.
std::string toolkit_version(const Plan& plan) {
  for (const BuildStep& step : plan.steps) {
    if (const auto major = step.value_of("-D__CUDACC_VER_MAJOR__="))
      return *major + "." + step.value_of("-D__CUDACC_VER_MINOR__=").value_or("0");
  }
  return "";
}

int build(const Command& arguments) {
  const Locations locations = find_locations();
  if (locations.nvcc.empty())
    throw std::runtime_error("the CPU model needs nvcc; put it on PATH, or set CUDA_HOME");
  const ScratchFolder scratch;
  setenv("TMPDIR", scratch.path().c_str(), 1);
  Command nvcc = arguments;
  nvcc.insert(nvcc.begin(), locations.nvcc);
  Command dry_run = nvcc;
  dry_run.insert(dry_run.begin() + 1, "--dryrun");
  const Outcome planned = capture(dry_run);
  const Plan plan = read_plan(planned.output);
  if (planned.status == 0 && !plan.has(BuildStep::kHostCompile) && !plan.has(BuildStep::kLink))
    return run(nvcc);

  // The runtime's structures and signatures differ between major versions.
  const std::string version = toolkit_version(plan);
  const std::string own_major = std::to_string(PITFALLS_CUDA_MAJOR);
  if (!version.empty() && !version.starts_with(own_major + ".")) {
    if (const int status = run(nvcc); status != 0) return status;
    std::fprintf(stderr,
                 "CPU model: unsupported: CUDA %s, as this copy was built for CUDA %s; put nvcc %s "
                 "first on PATH, or build CUDA Pitfalls with this toolkit\n",
                 version.c_str(), own_major.c_str(), own_major.c_str());
    return kUnsupported;
  }
  std::fputs(plan.messages.c_str(), stderr);
  return planned.status != 0 ? planned.status
                             : Replay(plan, arguments, locations, scratch).run_steps();
}

}  // namespace
}  // namespace cuda_model

int main(int argc, char** argv) {
  const cuda_model::Command arguments(argv + 1, argv + argc);
  try {
    if (arguments != cuda_model::Command{"--print-folders"}) return cuda_model::build(arguments);
    for (const auto& folder : folders_read(cuda_model::find_locations())) std::puts(folder.c_str());
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "pitfalls-cpu-build: %s\n", error.what());
    return cuda_model::kOwnFailure;
  }
}
