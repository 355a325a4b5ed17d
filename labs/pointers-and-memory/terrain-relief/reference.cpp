#include <algorithm>

#include "lab_reference.h"

void make_case(lab::Case& test) {
  const int columns = test.dimension("columns", std::min(test.size(), test.random(17, 60)));
  const int rows = test.dimension("rows", (test.size() + columns - 1) / columns);
  const std::vector<int> heights = test.random(rows * columns, -400, 8800);
  test.input("heights", heights);
  test.scalar("rows", rows);
  test.scalar("columns", columns);

  std::vector<int> relief;
  for (int cell = 0; cell < rows * columns; ++cell) {
    const int row = cell / columns;
    const int column = cell % columns;
    int lowest = heights[cell];
    int highest = lowest;
    for (int r = std::max(row - 1, 0); r < std::min(row + 2, rows); ++r) {
      for (int c = std::max(column - 1, 0); c < std::min(column + 2, columns); ++c) {
        lowest = std::min(lowest, heights[r * columns + c]);
        highest = std::max(highest, heights[r * columns + c]);
      }
    }
    relief.push_back(highest - lowest);
  }
  test.expect("relief", relief);
}
