// expect-reason: 2200003 samples
#include "cuda_check.h"
#include "waveform_overview.h"

__global__ void find_spans(const int* samples, int* spans, int count) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int first = column * kSamplesPerColumn;
  if (first >= count) return;
  int highest = samples[first];
  int lowest = highest;
  for (int i = first + 1; i < min(first + kSamplesPerColumn, count); ++i) {
    highest = max(highest, samples[i]);
    lowest = min(lowest, samples[i]);
  }
  spans[column] = highest - lowest;
}

void waveform_overview(const int* samples, int* spans, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = 256;
  find_spans<<<blocks, kBlockSize>>>(samples, spans, count);
  CUDA_CHECK(cudaGetLastError());
}
