#pragma once

#include <vector>

constexpr int kLetters = 26;
constexpr float kWaterMass = 18.0106f;

// An amino acid in a chain: its capital letter, and its mass in daltons.
struct Residue {
  char letter;
  float mass;
};

// `residues` names each letter that occurs, once. The three arrays are in device memory, and
// `starts` holds `count + 1` positions in `letters`.
void peptide_masses(const std::vector<Residue>& residues, const char* letters, const int* starts,
                    float* masses, int count);
