#include "cuda_check.h"
#include "eeg_recording.h"

__global__ void calibrate(const short* samples, int count, const Channel* channels,
                          int channel_count, float* microvolts) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  const Channel channel = channels[i % channel_count];
  microvolts[i] = static_cast<float>(samples[i] - channel.baseline) * channel.gain;
}

void to_microvolts(const short* samples, int frames, const Channel* channels, int channel_count,
                   float* microvolts) {
  // Only along x may a grid have more than 65535 blocks.
  constexpr int kBlockSize = 256;
  const int count = frames * channel_count;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  calibrate<<<blocks, kBlockSize>>>(samples, count, channels, channel_count, microvolts);
  CUDA_CHECK(cudaGetLastError());
}
