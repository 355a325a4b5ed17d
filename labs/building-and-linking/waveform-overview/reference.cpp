#include "lab_reference.h"
#include "waveform_overview.h"

void make_case(lab::Case& test) {
  std::vector<int> samples;
  std::vector<int> spans;
  for (int first = 0; first < test.size(); first += kSamplesPerColumn) {
    // Some columns lie wholly above or below zero.
    const int level = test.random(-20000, 20000);
    int highest = -32768;
    int lowest = 32767;
    for (int i = first; i < first + kSamplesPerColumn && i < test.size(); ++i) {
      const int sample = level + test.random(-12000, 12000);
      samples.push_back(sample);
      if (sample > highest) highest = sample;
      if (sample < lowest) lowest = sample;
    }
    spans.push_back(highest - lowest);
  }
  test.input("samples", samples);
  test.expect("spans", spans);
}
