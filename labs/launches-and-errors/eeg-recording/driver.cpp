#include "eeg_recording.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<short> samples(io.input<short>("samples"));
  const DeviceBuffer<Channel> channels(io.input<Channel>("channels"));
  DeviceBuffer<float> microvolts = lab::device_output<float>(samples.size());
  to_microvolts(samples.data(), static_cast<int>(samples.size() / channels.size()), channels.data(),
                static_cast<int>(channels.size()), microvolts.data());
  io.result("microvolts", microvolts);
}
