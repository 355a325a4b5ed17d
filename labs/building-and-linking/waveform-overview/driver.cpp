#include "lab_driver.h"
#include "waveform_overview.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<int> samples(io.input<int>("samples"));
  DeviceBuffer<int> spans =
      lab::device_output<int>((samples.size() + kSamplesPerColumn - 1) / kSamplesPerColumn);
  waveform_overview(samples.data(), spans.data(), static_cast<int>(samples.size()));
  io.result("spans", spans);
}
