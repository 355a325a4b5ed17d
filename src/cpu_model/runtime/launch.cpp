// Launches: whether a GPU would accept one, and the order in which it and its children run.
#include <unwind.h>

#include <cstring>
#include <memory>

#include "cpu_model/runtime/access.h"
#include "cpu_model/runtime/context.h"
#include "cpu_model/runtime/grading.h"
#include "cpu_model/runtime/report.h"
#include "cpu_model/runtime/shared_memory.h"

namespace cuda_model {

namespace {

struct Configuration {
  dim3 grid;
  dim3 block;
  std::size_t shared_bytes;
  cudaStream_t stream;
  Pc pc;

  std::uint64_t threads() const {
    return std::uint64_t{grid.x} * grid.y * grid.z * block.x * block.y * block.z;
  }
};

struct Launch {
  Configuration configuration;
  const char* name;
  void (*run_thread)(const void*);
  struct alignas(128) Chunk {
    char bytes[128];
  };
  std::vector<Chunk> arguments;
  std::size_t argument_bytes;
  Viewpoint launcher;
};

// Those of the running grid.
std::vector<Launch>& child_launches = *new std::vector<Launch>;

// An argument's own evaluation may launch, or in a kernel give way to a thread that does.
std::vector<std::pair<const Thread*, Configuration>>& configurations() {
  thread_local auto& stack = *new std::vector<std::pair<const Thread*, Configuration>>;
  return stack;
}

Configuration pop_configuration() {
  auto& stack = configurations();
  const auto own = std::find_if(stack.rbegin(), stack.rend(),
                                [](const auto& entry) { return entry.first == current; });
  const Configuration configuration = own->second;
  stack.erase(std::next(own).base());
  return configuration;
}

std::string shape(dim3 size) {
  return std::to_string(size.x) + " x " + std::to_string(size.y) + " x " + std::to_string(size.z);
}

// Empty if a GPU accepts the launch.
std::string objection(const Configuration& asked, unsigned most_threads, const void* kernel) {
  const std::uint64_t threads = std::uint64_t{asked.block.x} * asked.block.y * asked.block.z;
  if (threads == 0 || threads > most_threads || asked.block.z > 64) {
    return "a block of " + shape(asked.block) + " threads; it must have 1 to " +
           std::to_string(most_threads) + ", and at most 64 along z";
  }
  if (asked.grid.x == 0 || asked.grid.y == 0 || asked.grid.z == 0 || asked.grid.x > 0x7fffffff ||
      asked.grid.y > 65535 || asked.grid.z > 65535) {
    return "a grid of " + shape(asked.grid) +
           " blocks; it must have at least 1, and at most 65535 along y and z";
  }
  const auto raised = context.shared_limits.find(kernel);
  const std::size_t limit =
      raised == context.shared_limits.end() ? kDefaultSharedBytes : raised->second;
  if (asked.shared_bytes > limit) {
    return counted(asked.shared_bytes, "byte") +
           " of dynamic shared memory; this kernel may have " + std::to_string(limit);
  }
  return "";
}

void refuse_launch(const Launch& launch, cudaError_t error, const std::string& reason) {
  const std::string message = std::string("the launch of ") + launch.name + " asks for " + reason;
  // A program may try a launch and handle its error. Only ignoring the error is a fault.
  const Finding finding{current == nullptr ? Severity::kWarning : Severity::kError,
                        "invalid-launch", launch.configuration.pc};
  if (is_new(finding))
    report(finding, message, {std::string("it fails with ") + cudaGetErrorName(error)});
  if (current == nullptr) {
    context.ignored_launch = launch.configuration.pc;
    context.ignored_launch_reason = message;
  }
  remember(error);
}

// Children run after their parent's threads, which CUDA allows, and tail launches after the others.
cudaError_t run_family(const Launch& launch, Operation& operation) {
  operation.is_kernel = true;
  operation.grid = launch.configuration.grid;
  operation.block = launch.configuration.block;
  grid.operation = &operation;
  grid.run_thread = launch.run_thread;
  grid.arguments = launch.arguments.data();
  grid.argument_bytes = launch.argument_bytes;
  give_grid_shared_memory(launch.configuration.shared_bytes);
  cudaError_t error = run_grid();
  grid.host_pointers.clear();

  std::vector<Launch> children = std::exchange(child_launches, {});
  std::stable_partition(children.begin(), children.end(), [](const Launch& child) {
    return child.configuration.stream != kTailLaunch;
  });
  for (Launch& child : children) {
    if (error != cudaSuccess) break;
    Operation& child_operation =
        begin_child_operation(operation, child.name, child.configuration.threads());
    child_operation.device_stream = child.configuration.stream;
    child_operation.launcher = std::move(child.launcher);
    error = run_family(child, child_operation);
  }
  return error;
}

// In the model, a variable has one address. With a GPU, the host's name for it is host memory.
bool is_host_copy(Address address) {
  const Allocation* variable = allocation_near(address);
  if (variable == nullptr) return is_read_only_data(address);
  return variable->space == Space::kDeviceVariable && !variable->address_was_asked_for;
}

void launch_from_host(const Launch& launch, const Kernel& kernel) {
  Stream* stream = find_stream(launch.configuration.stream);
  if (stream == nullptr) {
    refuse_launch(launch, cudaErrorInvalidResourceHandle, "a stream that does not exist");
    return;
  }
  if (context.pending_error != cudaSuccess) return;
  if (is_dry_run()) {
    record_skipped_launch(launch.arguments.data(), launch.argument_bytes);
    return;
  }
  Operation& operation = begin_operation(*stream, launch.name, launch.configuration.threads());
  grid.clock = &stream->clock;
  grid.complete_below = std::min(complete_below(stream->clock), operation.first_serial);
  for (std::size_t i = 0; i < kernel.pointer_count; ++i) {
    const Address address = address_of(kernel.pointers[i]);
    if (address != 0 && is_host_copy(address)) grid.host_pointers.push_back(address);
  }
  context.pending_error = run_family(launch, operation);
  forget_releases();
}

}  // namespace

void push_launch(dim3 grid_size, dim3 block_size, std::size_t shared_bytes, cudaStream_t stream) {
  configurations().push_back(
      {current, {grid_size, block_size, shared_bytes, stream, CUDA_MODEL_CALLER}});
}

void run_kernel(const Kernel& kernel) {
  const std::lock_guard lock(context.mutex);
  Launch launch{pop_configuration(), kernel.name, kernel.run_thread, {}, kernel.argument_bytes, {}};
  if (remember(enter_call()) != cudaSuccess) return;
  launch.arguments.resize(kernel.argument_bytes / sizeof(Launch::Chunk) + 1);
  std::memcpy(launch.arguments.data(), kernel.arguments, kernel.argument_bytes);

  const void* function = context.shared_limits.empty()
                             ? nullptr
                             : _Unwind_FindEnclosingFunction(__builtin_return_address(0));
  const std::string reason = objection(launch.configuration, kernel.most_threads, function);
  if (!reason.empty()) {
    const bool old_code =
        CUDART_VERSION < 13000 && launch.configuration.shared_bytes <= kDefaultSharedBytes;
    refuse_launch(
        launch,
        old_code || current != nullptr ? cudaErrorInvalidConfiguration : cudaErrorInvalidValue,
        reason);
  } else if (current == nullptr) {
    launch_from_host(launch, kernel);
  } else {
    launch.launcher = take_viewpoint(*current);
    child_launches.push_back(std::move(launch));
  }
}

long long next_clock() {
  // Large steps keep a kernel that waits for some cycles short.
  static long long cycles = 0;
  return cycles += 10'000;
}

void trap() {
  fail_kernel("trap", CUDA_MODEL_CALLER, "the kernel called __trap()", {}, cudaErrorLaunchFailure);
}

}  // namespace cuda_model
