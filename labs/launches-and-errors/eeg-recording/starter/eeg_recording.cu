#include "cuda_check.h"
#include "eeg_recording.h"

__global__ void calibrate(const short* samples, const Channel* channels, int channel_count,
                          float* microvolts) {
  const int frame = blockIdx.y;
  const int c = blockIdx.x * blockDim.x + threadIdx.x;
  if (c >= channel_count) return;
  const int i = frame * channel_count + c;
  microvolts[i] = static_cast<float>(samples[i] - channels[c].baseline) * channels[c].gain;
}

void to_microvolts(const short* samples, int frames, const Channel* channels, int channel_count,
                   float* microvolts) {
  constexpr int kBlockSize = 32;
  const dim3 grid((channel_count + kBlockSize - 1) / kBlockSize, frames);
  calibrate<<<grid, kBlockSize>>>(samples, channels, channel_count, microvolts);
  CUDA_CHECK(cudaGetLastError());
}
