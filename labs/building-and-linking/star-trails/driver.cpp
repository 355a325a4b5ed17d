#include "lab_driver.h"
#include "star_trails.h"

void run_case(const lab::Io& io) {
  const std::vector<float> pixels = io.input<float>("pixels");
  const int count = io.scalar<int>("count");
  std::vector<std::vector<float>> frames;
  for (auto first = pixels.begin(); first != pixels.end(); first += count) {
    frames.emplace_back(first, first + count);
  }
  io.result("picture", star_trails(frames, io.scalar<float>("fade")));
}
