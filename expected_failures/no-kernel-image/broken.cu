// Computes the kinetic energy of each particle.
// build: nvcc -gencode=arch=compute_75,code=sm_75 broken.cu
// needs: sm>=80
// expect-gpu: failed with cudaErrorNoKernelImageForDevice
// skip(cpu-model): the modelled device has whatever architecture the build names
#include "../../samples/common/device_buffer.h"
#include "../../samples/common/results.h"

__global__ void kinetic_energy(const float* speeds, float mass, float* energies, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) energies[i] = 0.5F * mass * speeds[i] * speeds[i];
}

int main() {
  constexpr int count = 1500;
  constexpr float mass = 3;
  std::vector<float> expected = varied_values(count, 0.0F, 50.0F);
  const DeviceBuffer<float> speeds(expected);
  DeviceBuffer<float> energies(count);

  constexpr int threads = 256;
  kinetic_energy<<<(count + threads - 1) / threads, threads>>>(speeds.data(), mass, energies.data(),
                                                               count);
  CUDA_CHECK(cudaGetLastError());

  for (float& value : expected) value = mass * value * value / 2;
  return check_results("kinetic energies", energies.to_host(), expected);
}
