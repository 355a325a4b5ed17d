#pragma once

// `from` and `to` are the indices of two different nodes.
struct Spring {
  int from;
  int to;
  float stiffness;
};

// All arrays are in device memory. `positions` and `forces` hold `node_count` values.
void find_forces(const float* positions, int node_count, const Spring* springs, int spring_count,
                 float* forces);
