#include "lab_driver.h"
#include "sonar_survey.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<Ping> pings(io.input<Ping>("pings"));
  DeviceBuffer<float> depths = lab::device_output<float>(pings.size());
  sonar_survey(io.scalar<Conditions>("today"), pings.data(), depths.data(),
               static_cast<int>(pings.size()));
  io.result("depths", depths);
}
