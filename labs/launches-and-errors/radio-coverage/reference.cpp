#include "lab_reference.h"
#include "radio_coverage.h"

void make_case(lab::Case& test) {
  const auto draw_place = [&] { return Place{test.random(0.0f, 20.0f), test.random(0.0f, 20.0f)}; };
  std::vector<Place> receivers(test.size());
  for (Place& receiver : receivers) receiver = draw_place();
  std::vector<Mast> masts(test.dimension("masts", test.random(1, 8)));
  for (Mast& mast : masts) mast = {draw_place(), test.random(100.0f, 900.0f)};
  // Each size that fails is followed by one that works.
  const std::vector<int> block_sizes = {32 * test.random(1, 8), 2048, 1024, test.random(1025, 1536),
                                        test.random(33, 500)};
  test.input("receivers", receivers);
  test.input("masts", masts);
  test.input("block_sizes", block_sizes);

  std::vector<int> trial_succeeded;
  std::vector<float> signals;
  for (const int block_size : block_sizes) {
    trial_succeeded.push_back(block_size <= 1024 ? 1 : 0);
    if (trial_succeeded.back() == 0) continue;
    for (const Place& receiver : receivers) {
      float signal = 0;
      for (const Mast& mast : masts) {
        const float east = mast.place.east - receiver.east;
        const float north = mast.place.north - receiver.north;
        signal += mast.power / (1 + east * east + north * north);
      }
      signals.push_back(signal);
    }
  }
  test.expect("trial_succeeded", trial_succeeded);
  test.expect("signals", signals, 1e-4);
}
