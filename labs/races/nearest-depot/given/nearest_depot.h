#pragma once

struct Corner {
  int street;
  int avenue;
};

// All arrays are in device memory. `homes` and `distances` hold `home_count` elements.
void find_distances(const Corner* homes, int home_count, const Corner* depots, int depot_count,
                    int* distances);
