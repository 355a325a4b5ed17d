#include "device_buffer.h"
#include "room_echo.h"

__constant__ float room[kMostTaps];

__global__ void convolve(const float* dry, int count, int tap_count, float* wet) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  float sum = 0;
  for (int k = 0; k < tap_count && k <= i; ++k) sum += room[k] * dry[i - k];
  wet[i] = sum;
}

void add_echo(const float* dry, int count, const float* taps, int tap_count, float* wet) {
  DeviceBuffer<float> input(count);
  DeviceBuffer<float> output(count);
  CUDA_CHECK(cudaMemcpy(input.data(), dry, input.bytes(), cudaMemcpyHostToDevice));
  CUDA_CHECK(cudaMemcpyToSymbol(room, taps, tap_count * sizeof(float)));

  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  convolve<<<blocks, kBlockSize>>>(input.data(), count, tap_count, output.data());
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(wet, output.data(), output.bytes(), cudaMemcpyDeviceToHost));
}
