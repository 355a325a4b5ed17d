#include "lab_driver.h"
#include "radio_coverage.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<Place> receivers(io.input<Place>("receivers"));
  const DeviceBuffer<Mast> masts(io.input<Mast>("masts"));
  std::vector<int> trial_succeeded;
  std::vector<float> signals;
  for (const int block_size : io.input<int>("block_sizes")) {
    DeviceBuffer<float> trial = lab::device_output<float>(receivers.size());
    const cudaError_t status =
        try_coverage(receivers.data(), static_cast<int>(receivers.size()), masts.data(),
                     static_cast<int>(masts.size()), trial.data(), block_size);
    trial_succeeded.push_back(status == cudaSuccess ? 1 : 0);
    if (status != cudaSuccess) continue;
    for (const float signal : trial.to_host()) signals.push_back(signal);
  }
  io.result("trial_succeeded", trial_succeeded);
  io.result("signals", signals);
}
