#pragma once

// All three arrays are in device memory. `starts` holds `cell_count + 1` positions in the other two.
// There are from 1 to 32 cells. Each has at least one gene, and each gene from 1 to 1000 reads.
void gene_shares(const int* reads, const int* starts, float* shares, int cell_count);
