#include "lab_driver.h"
#include "packet_checksums.h"

void run_case(const lab::Io& io) {
  const std::vector<Packet> packets = io.input<Packet>("packets");
  const std::size_t bytes = packets.size() * sizeof(Packet);
  Packet* pinned = nullptr;
  CUDA_CHECK(cudaMallocHost(&pinned, bytes));
  std::memcpy(pinned, packets.data(), bytes);
  DeviceBuffer<unsigned> checksums = lab::device_output<unsigned>(packets.size());
  // The student's streams need not wait for the default one.
  CUDA_CHECK(cudaDeviceSynchronize());

  find_checksums(pinned, static_cast<int>(packets.size()), checksums.data());
  io.result("checksums", checksums);
  CUDA_CHECK(cudaFreeHost(pinned));
}
