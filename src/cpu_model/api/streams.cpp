// The runtime calls for streams and events.
#include <unordered_map>

#include "cpu_model/api/runtime.h"

namespace cuda_model {
namespace {

struct StreamEvent {
  bool has_timing;
  std::optional<Clock> clock = {};  // once it has been recorded
};

// By handle. A handle is never used twice, so a destroyed event is always told from a live one.
std::unordered_map<StreamId, StreamEvent>& live_events() {
  static auto& events = *new std::unordered_map<StreamId, StreamEvent>;
  return events;
}

StreamEvent* find_event(cudaEvent_t handle) {
  const auto found = live_events().find(reinterpret_cast<StreamId>(handle));
  return found == live_events().end() ? nullptr : &found->second;
}

// The function may wake any host thread, in ways that the model cannot see. So from here on the host
// counts as having waited for the stream.
template <class Function>
cudaError_t call_in_stream(cudaStream_t handle, Function function) {
  return Runtime::call_in(handle, [&](Runtime& runtime, Stream& stream) {
    runtime.device.timeline.prepare(stream);
    runtime.device.timeline.host_waits_for(stream.clock);
    runtime.host.note_wait(&stream.clock);
    Runtime::is_in_host_function = true;
    const cudaError_t callers_error = Runtime::last_error;
    function(runtime.pending_error);
    Runtime::last_error = callers_error;
    Runtime::is_in_host_function = false;
    return cudaSuccess;
  });
}

}  // namespace

CUDA_MODEL_EXPORT cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags,
                                                           int priority) {
  return Runtime::call([&](Runtime& runtime) {
    return answer(stream,
                  runtime.device.timeline.create_stream(flags != cudaStreamNonBlocking,
                                                        std::clamp(priority, kHighestPriority, 0)));
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return cudaStreamCreateWithPriority(stream, flags, 0);
}
CUDA_MODEL_EXPORT cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

CUDA_MODEL_EXPORT cudaError_t cudaStreamGetFlags(cudaStream_t handle, unsigned* flags) {
  return Runtime::call_in(handle, [&](Runtime&, Stream& stream) {
    return answer(flags, stream.is_blocking ? cudaStreamDefault : cudaStreamNonBlocking);
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaStreamGetPriority(cudaStream_t handle, int* priority) {
  return Runtime::call_in(
      handle, [&](Runtime&, Stream& stream) { return answer(priority, stream.priority); });
}

CUDA_MODEL_EXPORT cudaError_t cudaStreamIsCapturing(cudaStream_t handle,
                                                    cudaStreamCaptureStatus* status) {
  return Runtime::call_in(
      handle, [&](Runtime&, Stream&) { return answer(status, cudaStreamCaptureStatusNone); });
}

CUDA_MODEL_EXPORT cudaError_t cudaStreamDestroy(cudaStream_t handle) {
  return Runtime::call_in(handle, [](Runtime& runtime, Stream& stream) {
    if (stream.id <= kPerThreadStream) return cudaErrorInvalidResourceHandle;
    runtime.device.timeline.destroy_stream(stream);
    return cudaSuccess;
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaStreamSynchronize(cudaStream_t handle) {
  return Runtime::call_in(handle, [](Runtime& runtime, Stream& stream) {
    if (stream.id == kDefaultStream) runtime.device.timeline.prepare(stream);
    return runtime.wait_for(&stream.clock);
  });
}

// The work has already run, so a query always finds it complete.
CUDA_MODEL_EXPORT cudaError_t cudaStreamQuery(cudaStream_t handle) {
  return cudaStreamSynchronize(handle);
}

CUDA_MODEL_EXPORT cudaError_t cudaStreamWaitEvent(cudaStream_t handle, cudaEvent_t awaited,
                                                  unsigned) {
  return Runtime::call_in(handle, [&](Runtime& runtime, Stream& stream) {
    const StreamEvent* event = find_event(awaited);
    if (event == nullptr) return cudaErrorInvalidResourceHandle;
    if (event->clock) runtime.device.timeline.wait_for(stream, *event->clock);
    return cudaSuccess;
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaLaunchHostFunc(cudaStream_t handle, cudaHostFn_t function,
                                                 void* data) {
  return call_in_stream(handle, [&](cudaError_t error) {
    if (error == cudaSuccess) function(data);
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaStreamAddCallback(cudaStream_t handle,
                                                    cudaStreamCallback_t function, void* data,
                                                    unsigned) {
  return call_in_stream(handle, [&](cudaError_t error) { function(handle, error, data); });
}

CUDA_MODEL_EXPORT cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return Runtime::call([&](Runtime& runtime) {
    const StreamId handle = runtime.device.timeline.unused_stream_id();
    live_events()[handle] = {(flags & cudaEventDisableTiming) == 0};
    return answer(event, reinterpret_cast<cudaEvent_t>(pointer_to(handle)));
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return cudaEventCreateWithFlags(event, cudaEventDefault);
}

CUDA_MODEL_EXPORT cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return Runtime::call([&](Runtime&) {
    return live_events().erase(reinterpret_cast<StreamId>(event)) != 0
               ? cudaSuccess
               : cudaErrorInvalidResourceHandle;
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaEventRecord(cudaEvent_t recorded, cudaStream_t handle) {
  return Runtime::call_in(handle, [&](Runtime& runtime, Stream& stream) {
    StreamEvent* event = find_event(recorded);
    if (event == nullptr) return cudaErrorInvalidResourceHandle;
    runtime.device.timeline.prepare(stream);
    event->clock = stream.clock;
    return cudaSuccess;
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream,
                                                       unsigned) {
  return cudaEventRecord(event, stream);
}

CUDA_MODEL_EXPORT cudaError_t cudaEventSynchronize(cudaEvent_t awaited) {
  return Runtime::call([&](Runtime& runtime) {
    const StreamEvent* event = find_event(awaited);
    return event == nullptr ? cudaErrorInvalidResourceHandle
           : event->clock   ? runtime.wait_for(&*event->clock)
                            : cudaSuccess;
  });
}

CUDA_MODEL_EXPORT cudaError_t cudaEventQuery(cudaEvent_t event) {
  return cudaEventSynchronize(event);
}

// Always one millisecond: a program can divide by it, and nobody can take it for a measurement.
CUDA_MODEL_EXPORT cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start,
                                                   cudaEvent_t end) {
  return Runtime::call([&](Runtime& runtime) {
    for (const StreamEvent* event : {find_event(start), find_event(end)}) {
      if (event == nullptr || !event->clock || !event->has_timing)
        return cudaErrorInvalidResourceHandle;
    }
    if (!runtime.device.timeline.host().covers(*find_event(end)->clock)) return cudaErrorNotReady;
    runtime.progress.note_time_read(runtime.sites.here());
    return answer(milliseconds, 1);
  });
}

}  // namespace cuda_model
