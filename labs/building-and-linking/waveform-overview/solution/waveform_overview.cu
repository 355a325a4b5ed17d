#include "cuda_check.h"
#include "waveform_overview.h"

constexpr unsigned kWholeWarp = 0xFFFFFFFF;

// All 32 threads of a warp call this together, and each gets the answer.
__device__ int warp_max(int value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(kWholeWarp, value);
#else
  for (int distance = warpSize / 2; distance > 0; distance /= 2) {
    value = max(value, __shfl_xor_sync(kWholeWarp, value, distance));
  }
  return value;
#endif
}

// One warp draws one column.
__global__ void find_spans(const int* samples, int* spans, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // Threads past the end repeat the last sample, so that every warp is whole.
  const int sample = samples[min(i, count - 1)];
  const int highest = warp_max(sample);
  const int lowest = -warp_max(-sample);
  if (i < count && i % kSamplesPerColumn == 0) spans[i / kSamplesPerColumn] = highest - lowest;
}

void waveform_overview(const int* samples, int* spans, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  find_spans<<<blocks, kBlockSize>>>(samples, spans, count);
  CUDA_CHECK(cudaGetLastError());
}
