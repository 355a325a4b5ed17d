#include "lab_driver.h"
#include "radio_coverage.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<Place> receivers(io.input<Place>("receivers"));
  const DeviceBuffer<Mast> masts(io.input<Mast>("masts"));
  // Pinned, so that the check sees it if the host reads a map that the function has not waited for.
  const std::size_t bytes = receivers.size() * sizeof(float);
  float* map = nullptr;
  CUDA_CHECK(cudaMallocHost(&map, bytes));

  std::vector<int> trial_succeeded;
  std::vector<float> signals;
  for (const int block_size : io.input<int>("block_sizes")) {
    std::memset(map, lab::kUnwrittenByte, bytes);
    const cudaError_t status =
        try_coverage(receivers.data(), static_cast<int>(receivers.size()), masts.data(),
                     static_cast<int>(masts.size()), map, block_size);
    trial_succeeded.push_back(status == cudaSuccess ? 1 : 0);
    if (status == cudaSuccess) signals.insert(signals.end(), map, map + receivers.size());
    // A trial that wrongly reports failure may have left its kernel running.
    CUDA_CHECK(cudaDeviceSynchronize());
  }
  CUDA_CHECK(cudaFreeHost(map));
  io.result("trial_succeeded", trial_succeeded);
  io.result("signals", signals);
}
