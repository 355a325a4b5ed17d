#include "lab_reference.h"
#include "packet_checksums.h"

void make_case(lab::Case& test) {
  std::vector<Packet> packets(test.size());
  std::vector<unsigned> checksums;
  for (Packet& packet : packets) {
    unsigned low = 0;
    unsigned high = 0;
    for (std::uint16_t& word : packet.words) {
      word = test.random<std::uint16_t>(0, 65535);
      low = (low + word) % 65535;
      high = (high + low) % 65535;
    }
    checksums.push_back(high << 16U | low);
  }
  test.input("packets", packets);
  test.expect("checksums", checksums);
}
