// expect-reason: 300007 positions
#include "device_buffer.h"
#include "ship_track.h"

// The haversine formula.
__device__ double metres_between(Position from, Position to) {
  const double north = sin((to.latitude - from.latitude) / 2);
  const double east = sin((to.longitude - from.longitude) / 2);
  const double haversine = north * north + cos(from.latitude) * cos(to.latitude) * east * east;
  return 2 * kEarthRadius * asin(sqrt(haversine));
}

__global__ void measure(const Position* track, double* legs, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) legs[i] = i == 0 ? 0 : metres_between(track[i - 1], track[i]);
}

void measure_legs(const Position* track, double* legs, int count) {
  DeviceBuffer<Position> device_track(count);
  DeviceBuffer<double> device_legs(count);
  CUDA_CHECK(cudaMemcpy(device_track.data(), track, device_track.bytes(), cudaMemcpyHostToDevice));

  constexpr int kBlockSize = 256;
  const int blocks = 1024;
  measure<<<blocks, kBlockSize>>>(device_track.data(), device_legs.data(), count);
  CUDA_CHECK(cudaGetLastError());

  CUDA_CHECK(cudaMemcpy(legs, device_legs.data(), device_legs.bytes(), cudaMemcpyDeviceToHost));
}
