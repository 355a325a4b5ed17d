#include "lab_driver.h"
#include "raindrops.h"

void run_case(const lab::Io& io) {
  io.result("speeds", falling_speeds(io.input<float>("radii"), io.scalar<float>("gravity"),
                                     io.scalar<float>("drag"), io.scalar<float>("seconds"),
                                     io.scalar<int>("steps")));
}
