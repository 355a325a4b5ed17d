#pragma once

// A code is six characters, with no '#' before it and no zero byte after it.
constexpr int kCodeLength = 6;
constexpr int kBadColour = -1;

// The code is in host memory.
int parse_colour(const char* code);

// `codes` holds `count` codes, end to end. Both arrays are in device memory.
void parse_colours(const char* codes, int* colours, int count);
