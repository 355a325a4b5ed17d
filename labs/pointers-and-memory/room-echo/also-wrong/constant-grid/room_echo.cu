// expect-reason: 1100003 samples
#include "device_buffer.h"
#include "room_echo.h"

__global__ void convolve(const float* dry, int count, const float* taps, int tap_count,
                         float* wet) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  float sum = 0;
  for (int k = 0; k < tap_count && k <= i; ++k) sum += taps[k] * dry[i - k];
  wet[i] = sum;
}

void add_echo(const float* dry, int count, const float* taps, int tap_count, float* wet) {
  DeviceBuffer<float> input(count);
  DeviceBuffer<float> room(tap_count);
  DeviceBuffer<float> output(count);
  CUDA_CHECK(cudaMemcpy(input.data(), dry, input.bytes(), cudaMemcpyHostToDevice));
  CUDA_CHECK(cudaMemcpy(room.data(), taps, room.bytes(), cudaMemcpyHostToDevice));

  constexpr int kBlockSize = 256;
  const int blocks = 4096;
  convolve<<<blocks, kBlockSize>>>(input.data(), count, room.data(), tap_count, output.data());
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(wet, output.data(), output.bytes(), cudaMemcpyDeviceToHost));
}
