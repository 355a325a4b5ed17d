#include "hex_colours.h"
#include "lab_reference.h"

void make_case(lab::Case& test) {
  // Among them are the neighbours, in ASCII, of each range of digits.
  const std::string typos = "/:@G`gzO #";
  std::vector<char> codes;
  std::vector<int> colours = test.random(test.size(), 0, 0xFFFFFF);
  for (int& colour : colours) {
    for (int shift = 20; shift >= 0; shift -= 4) {
      const char* digits = test.random(0, 1) == 0 ? "0123456789abcdef" : "0123456789ABCDEF";
      codes.push_back(digits[(colour >> shift) & 15]);
    }
    if (test.random(0, 7) != 0) continue;
    const std::size_t place = codes.size() - test.random(1, kCodeLength);
    codes[place] = typos[test.random<std::size_t>(0, typos.size() - 1)];
    colour = kBadColour;
  }
  test.input("codes", codes);
  test.expect("colours", colours);
  test.expect("first_colour", std::vector<int>{colours.front()});
}
