#include "lab_reference.h"
#include "lidar_sweep.h"

void make_case(lab::Case& test) {
  // The last two sectors never have an echo, and the smallest cases have more sectors than echoes.
  const int sectors = test.dimension("sectors", test.size() / 2 + 3);
  std::vector<Echo> echoes(test.size());
  std::vector<int> clearance(sectors, kSensorRange);
  for (Echo& echo : echoes) {
    echo = {test.random(0, sectors - 3), test.random(100, kSensorRange)};
    // Among so many echoes, the last would otherwise hardly ever matter.
    if (test.is_stretched() && &echo == &echoes.back()) echo = {sectors - 3, test.random(1, 99)};
    if (echo.millimetres < clearance[echo.sector]) clearance[echo.sector] = echo.millimetres;
  }
  test.input("echoes", echoes);
  test.scalar("sectors", sectors);
  test.expect("clearance", clearance);
}
