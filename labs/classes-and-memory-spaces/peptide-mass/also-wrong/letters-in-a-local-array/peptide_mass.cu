// expect-reason: 70001 letters each
#include "cuda_check.h"
#include "peptide_mass.h"

// Indexed by letter, from 'A'.
__constant__ float residue_masses[kLetters];

__global__ void weigh(const char* letters, const int* starts, float* masses, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  constexpr int kMostLetters = 1024;
  char peptide[kMostLetters];
  const int length = min(starts[i + 1] - starts[i], kMostLetters);
  for (int at = 0; at < length; ++at) peptide[at] = letters[starts[i] + at];
  float mass = kWaterMass;
  for (int at = 0; at < length; ++at) mass += residue_masses[peptide[at] - 'A'];
  masses[i] = mass;
}

void peptide_masses(const std::vector<Residue>& residues, const char* letters, const int* starts,
                    float* masses, int count) {
  float table[kLetters] = {};
  for (const Residue& residue : residues) table[residue.letter - 'A'] = residue.mass;
  CUDA_CHECK(cudaMemcpyToSymbol(residue_masses, table, sizeof table));

  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  weigh<<<blocks, kBlockSize>>>(letters, starts, masses, count);
  CUDA_CHECK(cudaGetLastError());
}
