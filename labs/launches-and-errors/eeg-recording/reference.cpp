#include "eeg_recording.h"
#include "lab_reference.h"

void make_case(lab::Case& test) {
  // The long recording has few channels, to keep the check quick.
  const int frames = test.size();
  const int channel_count = test.dimension("channels", frames > 2000 ? 3 : test.random(33, 128));
  std::vector<Channel> channels(channel_count);
  for (Channel& channel : channels) channel = {test.random(-300, 300), test.random(0.1f, 0.5f)};
  const std::vector<short> samples = test.random<short>(frames * channel_count, -2048, 2047);
  test.input("samples", samples);
  test.input("channels", channels);

  std::vector<float> microvolts;
  for (const short sample : samples) {
    const Channel& channel = channels[microvolts.size() % channel_count];
    microvolts.push_back(static_cast<float>(sample - channel.baseline) * channel.gain);
  }
  test.expect("microvolts", microvolts, 1e-4);
}
