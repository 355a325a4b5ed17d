#include "black_scholes.h"
#include "lab_driver.h"

void run_case(const lab::Io& io) {
  io.result("prices", price_calls(io.input<Option>("options"), io.scalar<Market>("market")));
}
