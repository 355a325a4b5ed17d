#pragma once

// In millimetres.
constexpr int kSensorRange = 200000;

struct Echo {
  int sector;
  int millimetres;
};

// Both arrays are in host memory. `clearance` holds one distance for each of the `sectors`.
void find_clearance(const Echo* echoes, int count, int* clearance, int sectors);
