#include "gas_spectrum.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<Line> lines(io.input<Line>("lines"));
  const DeviceBuffer<double> wavenumbers(io.input<double>("wavenumbers"));
  DeviceBuffer<float> absorption = lab::device_output<float>(wavenumbers.size());
  gas_spectrum(lines.data(), static_cast<int>(lines.size()), io.scalar<float>("width"),
               wavenumbers.data(), absorption.data(), static_cast<int>(wavenumbers.size()));
  io.result("absorption", absorption);
}
