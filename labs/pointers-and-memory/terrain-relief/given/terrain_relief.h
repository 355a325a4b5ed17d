#pragma once

// Both arrays are in host memory, and hold `rows` times `columns` cells, row by row.
void map_relief(const int* heights, int* relief, int rows, int columns);
