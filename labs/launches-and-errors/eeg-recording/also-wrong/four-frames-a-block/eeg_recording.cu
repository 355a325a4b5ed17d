// expect-reason: 500000 frames
#include "cuda_check.h"
#include "eeg_recording.h"

__global__ void calibrate(const short* samples, int frames, const Channel* channels,
                          int channel_count, float* microvolts) {
  const int frame = blockIdx.y * blockDim.y + threadIdx.y;
  const int c = blockIdx.x * blockDim.x + threadIdx.x;
  if (frame >= frames || c >= channel_count) return;
  const int i = frame * channel_count + c;
  microvolts[i] = static_cast<float>(samples[i] - channels[c].baseline) * channels[c].gain;
}

void to_microvolts(const short* samples, int frames, const Channel* channels, int channel_count,
                   float* microvolts) {
  const dim3 block(32, 4);
  const dim3 grid((channel_count + block.x - 1) / block.x, (frames + block.y - 1) / block.y);
  calibrate<<<grid, block>>>(samples, frames, channels, channel_count, microvolts);
  CUDA_CHECK(cudaGetLastError());
}
