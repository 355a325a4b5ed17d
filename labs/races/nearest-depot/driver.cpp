#include "lab_driver.h"
#include "nearest_depot.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<Corner> homes(io.input<Corner>("homes"));
  const DeviceBuffer<Corner> depots(io.input<Corner>("depots"));
  DeviceBuffer<int> distances = lab::device_output<int>(homes.size());
  find_distances(homes.data(), static_cast<int>(homes.size()), depots.data(),
                 static_cast<int>(depots.size()), distances.data());
  io.result("distances", distances);
}
