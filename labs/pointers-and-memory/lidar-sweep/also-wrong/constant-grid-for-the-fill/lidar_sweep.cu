// expect-reason: 1100003 sectors
#include "device_buffer.h"
#include "lidar_sweep.h"

constexpr int kBlockSize = 256;

int blocks_for(int threads) { return (threads + kBlockSize - 1) / kBlockSize; }

__global__ void fill(int* values, int count, int value) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) values[i] = value;
}

__global__ void keep_nearest(const Echo* echoes, int count, int* clearance) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) atomicMin(&clearance[echoes[i].sector], echoes[i].millimetres);
}

void find_clearance(const Echo* echoes, int count, int* clearance, int sectors) {
  DeviceBuffer<Echo> device_echoes(count);
  CUDA_CHECK(
      cudaMemcpy(device_echoes.data(), echoes, device_echoes.bytes(), cudaMemcpyHostToDevice));

  DeviceBuffer<int> nearest(sectors);
  fill<<<1024, kBlockSize>>>(nearest.data(), sectors, kSensorRange);
  CUDA_CHECK(cudaGetLastError());

  keep_nearest<<<blocks_for(count), kBlockSize>>>(device_echoes.data(), count, nearest.data());
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(clearance, nearest.data(), nearest.bytes(), cudaMemcpyDeviceToHost));
}
