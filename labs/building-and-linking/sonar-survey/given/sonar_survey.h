#pragma once

struct Conditions {
  float sound_speed;  // In metres a second.
  float draught;      // Metres from the surface down to the sonar.
  float tide;         // Metres from the chart's zero up to the surface.
};

struct Ping {
  float seconds;  // There and back.
  float angle;    // In radians from straight down.
};

// Both arrays are in device memory, and hold `count` elements.
void sonar_survey(Conditions today, const Ping* pings, float* depths, int count);
