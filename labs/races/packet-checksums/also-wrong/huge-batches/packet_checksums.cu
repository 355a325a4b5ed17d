// expect-reason: 540007 packets
#include <algorithm>

#include "device_buffer.h"
#include "packet_checksums.h"
#include "stream_handles.h"

// Fletcher's checksum.
__global__ void check(const Packet* packets, int count, unsigned* checksums) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  unsigned low = 0;
  unsigned high = 0;
  for (const unsigned word : packets[i].words) {
    low = (low + word) % 65535;
    high = (high + low) % 65535;
  }
  checksums[i] = high << 16 | low;
}

void find_checksums(const Packet* packets, int count, unsigned* checksums) {
  constexpr int kBatchSize = 1 << 18;
  constexpr int kBlockSize = 128;
  // While one buffer is checked, the next batch is uploaded into the other.
  DeviceBuffer<Packet> buffers[2] = {DeviceBuffer<Packet>(kBatchSize),
                                     DeviceBuffer<Packet>(kBatchSize)};
  const Stream upload;
  const Stream compute;
  const Event uploaded;

  for (int first = 0; first < count; first += kBatchSize) {
    const int size = std::min(kBatchSize, count - first);
    const int slot = first / kBatchSize % 2;
    CUDA_CHECK(cudaMemcpyAsync(buffers[slot].data(), packets + first, size * sizeof(Packet),
                               cudaMemcpyHostToDevice, upload.get()));
    CUDA_CHECK(cudaEventRecord(uploaded.get(), upload.get()));

    CUDA_CHECK(cudaStreamWaitEvent(compute.get(), uploaded.get()));
    const int blocks = (size + kBlockSize - 1) / kBlockSize;
    check<<<blocks, kBlockSize, 0, compute.get()>>>(buffers[slot].data(), size, checksums + first);
    CUDA_CHECK(cudaGetLastError());
  }
  CUDA_CHECK(cudaStreamSynchronize(compute.get()));
}
