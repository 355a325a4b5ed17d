#include "lab_driver.h"
#include "wind_turbine.h"

void run_case(const lab::Io& io) {
  io.result("power", forecast_power(io.input<Wind>("winds"), io.scalar<int>("row_bearing"),
                                    io.input<float>("efficiency")));
}
