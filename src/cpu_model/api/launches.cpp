// The runtime calls that launch a kernel, or ask about one.
#include <fstream>

#include "cpu_model/api/runtime.h"

namespace cuda_model {
namespace {

struct Configuration {
  dim3 grid;
  dim3 block;
  std::size_t shared_bytes = 0;
  cudaStream_t stream = nullptr;
  Site site = 0;
};

// An argument's own evaluation may launch too.
constexpr std::size_t kMostNestedLaunches = 64;
thread_local std::array<Configuration, kMostNestedLaunches> configurations;
thread_local std::size_t configuration_count = 0;
// Of the <<< >>> whose stub is running. The stub's own line is the kernel's.
thread_local Site brackets_site = 0;

template <class Use>
cudaError_t with_kernel(const void* stub, Use use) {
  return Runtime::call([&](Runtime& runtime) {
    Function* kernel = runtime.registry.kernel_for(stub);
    return kernel != nullptr ? use(runtime, *kernel)
           : stub == nullptr ? cudaErrorInvalidDeviceFunction
                             : cudaErrorInvalidResourceHandle;
  });
}

// In a dry run no kernel runs, so whatever is still right came from the host.
void record_skipped_launch(Runtime& runtime, const Launch& launch) {
  static std::size_t room = std::size_t{16} << 20;
  if (room == 0) return;
  std::ofstream file(runtime.dry_run_file, std::ios::binary | std::ios::app);
  const auto append = [&](const char* data, std::size_t bytes) {
    file.write(data, static_cast<std::streamsize>(std::min(bytes, room)));
    room -= std::min(bytes, room);
  };
  append(launch.arguments.data(), launch.arguments.size());
  for (const Allocation* allocation : runtime.device.memory.allocated())
    append(allocation->data, allocation->size);
}

// A program may try a launch and handle its error. Only ignoring the error is a fault.
cudaError_t refuse_launch(Runtime& runtime, Site site, bool returns_error, cudaError_t error,
                          const std::string& message) {
  const Finding finding{Severity::kWarning, "invalid-launch", site};
  if (runtime.reporter.is_new(finding))
    runtime.reporter.report(finding, message,
                            {std::string("it fails with ") + cudaGetErrorName(error)});
  if (!returns_error) runtime.ignored_launch = {site, message};
  return error;
}

cudaError_t launch_kernel(const void* stub, const Configuration& asked, void** arguments) {
  const Site brackets = std::exchange(brackets_site, 0);
  return Runtime::call([&](Runtime& runtime) {
    const Site site = brackets != 0 ? brackets : runtime.sites.here();
    const auto refuse = [&](cudaError_t error, const std::string& message) {
      return refuse_launch(runtime, site, brackets == 0, error, message);
    };
    Launch launch{runtime.registry.kernel_for(stub), asked.grid, asked.block, asked.shared_bytes};
    if (launch.kernel == nullptr) {
      return refuse(
          stub == nullptr ? cudaErrorInvalidDeviceFunction : cudaErrorInvalidResourceHandle,
          "the launch is of something that is not a kernel");
    }
    const auto asks_for = [&](const std::string& request) {
      return "the launch of " + std::string(launch.kernel->source_name()) + " asks for " + request;
    };
    if (const auto objection = runtime.device.objection_to(launch)) {
      return refuse(CUDART_VERSION < 13000 && objection->is_about_shape
                        ? cudaErrorInvalidConfiguration
                        : cudaErrorInvalidValue,
                    asks_for(objection->request));
    }
    Stream* stream = runtime.device.timeline.find_stream(asked.stream);
    if (stream == nullptr)
      return refuse(cudaErrorInvalidResourceHandle, asks_for("a stream that does not exist"));

    const ptx::Function& code = *launch.kernel->code;
    if (arguments == nullptr && !code.parameters.empty()) return cudaErrorInvalidValue;
    const std::vector<std::size_t> offsets = launch.kernel->parameter_offsets();
    launch.arguments.resize(offsets.back());
    for (std::size_t i = 0; i < code.parameters.size(); ++i)
      std::memcpy(&launch.arguments[offsets[i]], arguments[i],
                  code.variables[code.parameters[i]].size);
    if (!runtime.dry_run_file.empty()) {
      record_skipped_launch(runtime, launch);
    } else if (runtime.pending_error == cudaSuccess) {
      runtime.pending_error = runtime.device.run(launch, *stream, site);
    }
    return cudaSuccess;
  });
}

// The model has no registers to run out of.
cudaError_t count_resident_blocks(int* blocks, const void* stub, int threads,
                                  std::size_t dynamic_bytes) {
  return with_kernel(stub, [&](Runtime& runtime, Function& kernel) {
    if (threads < 1) return cudaErrorInvalidValue;
    const Architecture limits = runtime.device.architecture();
    const std::size_t shared_bytes = runtime.device.program.static_shared_bytes(kernel) +
                                     dynamic_bytes + limits.reserved_shared_bytes();
    const bool fits = static_cast<u64>(threads) <= kernel.most_threads() &&
                      dynamic_bytes <= runtime.device.program.most_dynamic_shared_bytes(kernel);
    return answer(blocks,
                  !fits ? 0
                        : std::min<std::size_t>({limits.blocks_for_multiprocessor,
                                                 limits.threads_for_multiprocessor /
                                                     round_up<unsigned>(threads, kWarpSize),
                                                 (limits.shared_kib_for_multiprocessor << 10) /
                                                     std::max<std::size_t>(shared_bytes, 1)}));
  });
}

}  // namespace

// nvcc turns <<< >>> into these four, which the toolkit's crt headers declare.

CUDA_MODEL_EXPORT unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block,
                                                       std::size_t shared_bytes,
                                                       cudaStream_t stream) {
  const Site site = Runtime::locked([](Runtime& runtime) { return runtime.sites.here(); });
  configurations[configuration_count++ % kMostNestedLaunches] = {grid, block, shared_bytes, stream,
                                                                 site};
  return 0;
}

CUDA_MODEL_EXPORT cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block,
                                                         std::size_t* shared_bytes,
                                                         cudaStream_t* stream) {
  if (configuration_count == 0) return Runtime::remember(cudaErrorMissingConfiguration);
  const Configuration& top = configurations[--configuration_count % kMostNestedLaunches];
  std::tie(*grid, *block, *shared_bytes, *stream, brackets_site) =
      std::tie(top.grid, top.block, top.shared_bytes, top.stream, top.site);
  return cudaSuccess;
}

CUDA_MODEL_EXPORT cudaError_t __cudaGetKernel(const void** kernel, const void* stub) {
  return answer(kernel, stub);
}

CUDA_MODEL_EXPORT cudaError_t __cudaLaunchKernel(const void* stub, dim3 grid, dim3 block,
                                                 void** arguments, std::size_t shared_bytes,
                                                 cudaStream_t stream) {
  return launch_kernel(stub, {grid, block, shared_bytes, stream}, arguments);
}

CUDA_MODEL_EXPORT cudaError_t cudaLaunchKernel(const void* stub, dim3 grid, dim3 block,
                                               void** arguments, std::size_t shared_bytes,
                                               cudaStream_t stream) {
  return launch_kernel(stub, {grid, block, shared_bytes, stream}, arguments);
}

CUDA_MODEL_EXPORT cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* asked, const void* stub,
                                                  void** arguments) {
  if (asked == nullptr) return Runtime::remember(cudaErrorInvalidValue);
  for (const cudaLaunchAttribute& attribute : std::span(asked->attrs, asked->numAttrs)) {
    if (attribute.id == cudaLaunchAttributeClusterDimension)
      Runtime::get().end_as_unsupported("thread block clusters");
    if (attribute.id == cudaLaunchAttributeCooperative && attribute.val.cooperative != 0)
      Runtime::get().end_as_unsupported("cooperative launches");
  }
  return launch_kernel(
      stub, {asked->gridDim, asked->blockDim, asked->dynamicSmemBytes, asked->stream}, arguments);
}

CUDA_MODEL_EXPORT cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* result, const void* stub) {
  return with_kernel(stub, [&](Runtime& runtime, Function& kernel) {
    cudaFuncAttributes attributes = {};
    attributes.maxThreadsPerBlock = static_cast<int>(kernel.most_threads());
    attributes.sharedSizeBytes = runtime.device.program.static_shared_bytes(kernel);
    attributes.maxDynamicSharedSizeBytes =
        static_cast<int>(runtime.device.program.most_dynamic_shared_bytes(kernel));
    attributes.ptxVersion = static_cast<int>(kernel.unit->module->architecture);
    attributes.binaryVersion = static_cast<int>(runtime.device.architecture().number);
    return answer(result, attributes);
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaFuncSetAttribute(const void* stub, cudaFuncAttribute attribute,
                                                   int value) {
  return with_kernel(stub, [&](Runtime& runtime, Function& kernel) {
    if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize) return cudaSuccess;
    if (value < 0 || value + runtime.device.program.static_shared_bytes(kernel) >
                         runtime.device.architecture().most_shared_bytes())
      return cudaErrorInvalidValue;
    kernel.raised_shared_limit = value;
    return cudaSuccess;
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaFuncSetCacheConfig(const void*, cudaFuncCache) {
  return accept_hint();
}

CUDA_MODEL_EXPORT cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int* blocks, const void* stub, int threads, std::size_t shared_bytes) {
  return count_resident_blocks(blocks, stub, threads, shared_bytes);
}

CUDA_MODEL_EXPORT cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, const void* stub, int threads, std::size_t shared_bytes, unsigned) {
  return count_resident_blocks(blocks, stub, threads, shared_bytes);
}

}  // namespace cuda_model
