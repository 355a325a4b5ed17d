#include "cuda_check.h"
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
  const std::size_t track_bytes = count * sizeof(track);
  const std::size_t leg_bytes = count * sizeof(legs);
  Position* device_track = nullptr;
  double* device_legs = nullptr;
  CUDA_CHECK(cudaMalloc(&device_track, count * sizeof(Position)));
  CUDA_CHECK(cudaMalloc(&device_legs, leg_bytes));
  CUDA_CHECK(cudaMemcpy(device_track, track, track_bytes, cudaMemcpyHostToDevice));

  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  measure<<<blocks, kBlockSize>>>(device_track, device_legs, count);
  CUDA_CHECK(cudaGetLastError());

  CUDA_CHECK(cudaMemcpy(legs, device_legs, leg_bytes, cudaMemcpyDeviceToHost));
  CUDA_CHECK(cudaFree(device_legs));
  CUDA_CHECK(cudaFree(device_track));
}
