#include "gravel_prices.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<int> quarry_prices(io.input<int>("quarry_prices"));
  DeviceBuffer<int> prices = lab::device_output<int>(quarry_prices.size());
  find_prices(quarry_prices.data(), static_cast<int>(prices.size() / kTowns),
              io.scalar<int>("haulage"), prices.data());
  io.result("prices", prices);
}
