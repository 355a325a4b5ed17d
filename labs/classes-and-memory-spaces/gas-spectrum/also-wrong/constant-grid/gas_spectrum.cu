// expect-reason: 300007 wavenumbers
#include "cuda_check.h"
#include "gas_spectrum.h"

__global__ void add_lines(const Line* lines, int line_count, float width, const double* wavenumbers,
                          float* absorption, int count) {
  // Every thread reads every line, so the block fetches them once.
  // The doubles go first: after an odd number of floats, they would be misaligned.
  extern __shared__ double centres[];
  float* strengths = reinterpret_cast<float*>(centres + line_count);
  for (int k = threadIdx.x; k < line_count; k += blockDim.x) {
    strengths[k] = static_cast<float>(lines[k].strength);
    centres[k] = lines[k].centre;
  }
  __syncthreads();

  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  const double wavenumber = wavenumbers[i];
  float sum = 0;
  for (int k = 0; k < line_count; ++k) {
    // The two numbers are close, so only their difference fits in a float.
    const float offset = static_cast<float>(wavenumber - centres[k]) / width;
    sum += strengths[k] / (1 + offset * offset);
  }
  absorption[i] = sum;
}

void gas_spectrum(const Line* lines, int line_count, float width, const double* wavenumbers,
                  float* absorption, int count) {
  constexpr int kBlockSize = 128;
  const int blocks = 1024;
  const size_t shared_bytes = line_count * (sizeof(double) + sizeof(float));
  add_lines<<<blocks, kBlockSize, shared_bytes>>>(lines, line_count, width, wavenumbers, absorption,
                                                  count);
  CUDA_CHECK(cudaGetLastError());
}
