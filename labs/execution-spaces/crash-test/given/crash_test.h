#pragma once

// An acceleration in tenths of g, from -2000 to 2000 along each axis.
struct Reading {
  int x, y, z;
};

// The readings are in device memory.
int peak_squared_magnitude(const Reading* readings, int count);
