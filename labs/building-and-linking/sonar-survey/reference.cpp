#include <cmath>

#include "lab_reference.h"
#include "sonar_survey.h"

void make_case(lab::Case& test) {
  const Conditions today{test.random(1450.0f, 1550.0f), test.random(0.5f, 1.5f),
                         test.random(2.0f, 5.0f)};
  std::vector<Ping> pings(test.size());
  std::vector<float> depths;
  for (Ping& ping : pings) {
    ping = {test.random(0.02f, 0.1f), test.random(-1.0f, 1.0f)};
    depths.push_back(today.sound_speed * ping.seconds / 2 * std::cos(ping.angle) + today.draught -
                     today.tide);
  }
  test.scalar("today", today);
  test.input("pings", pings);
  test.expect("depths", depths, 1e-4);
}
