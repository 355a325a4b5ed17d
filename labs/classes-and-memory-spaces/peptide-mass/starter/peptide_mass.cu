#include "cuda_check.h"
#include "peptide_mass.h"

// Indexed by letter, from 'A'.
__constant__ float residue_masses[kLetters];

__global__ void weigh(const char* letters, const int* starts, float* masses, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  float mass = kWaterMass;
  for (int at = starts[i]; at < starts[i + 1]; ++at) mass += residue_masses[letters[at] - 'A'];
  masses[i] = mass;
}

void peptide_masses(const std::vector<Residue>& residues, const char* letters, const int* starts,
                    float* masses, int count) {
  for (const Residue& residue : residues) residue_masses[residue.letter - 'A'] = residue.mass;

  constexpr int kBlockSize = 256;
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  weigh<<<blocks, kBlockSize>>>(letters, starts, masses, count);
  CUDA_CHECK(cudaGetLastError());
}
