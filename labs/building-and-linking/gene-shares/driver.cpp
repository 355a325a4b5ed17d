#include "gene_shares.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<int> reads(io.input<int>("reads"));
  const DeviceBuffer<int> starts(io.input<int>("starts"));
  DeviceBuffer<float> shares = lab::device_output<float>(reads.size());
  gene_shares(reads.data(), starts.data(), shares.data(), static_cast<int>(starts.size()) - 1);
  io.result("shares", shares);
}
