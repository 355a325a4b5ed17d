// expect-builds
#include "device_span.h"

__global__ void clear(DeviceSpan<float> values) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < values.size()) values[i] = 0;
}
