#include "hex_colours.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  const std::vector<char> text = io.input<char>("codes");
  const DeviceBuffer<char> codes(text);
  DeviceBuffer<int> colours = lab::device_output<int>(text.size() / kCodeLength);
  parse_colours(codes.data(), colours.data(), static_cast<int>(colours.size()));
  io.result("colours", colours);
  io.result("first_colour", std::vector<int>{parse_colour(text.data())});
}
