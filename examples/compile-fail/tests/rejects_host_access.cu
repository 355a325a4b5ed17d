#include "device_span.h"

float first(DeviceSpan<float> values) {
  // expect-error(nvcc): calling a __device__ function
  // expect-error(clang): call to __device__ function from __host__ function
  return values[0];
}
