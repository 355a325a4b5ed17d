#include <cmath>

#include "lab_reference.h"
#include "peptide_mass.h"

void make_case(lab::Case& test) {
  const std::string alphabet("GASPVTCLINDQKEMHFRYWUOBZJX", test.dimension("residues", 20));
  std::vector<char> letters;
  std::vector<int> starts = {0};
  for (int i = 0; i < test.size(); ++i) {
    for (int left = test.dimension("letters_each", test.random(2, 12)); left > 0; --left) {
      letters.push_back(alphabet[test.random<std::size_t>(0, alphabet.size() - 1)]);
    }
    starts.push_back(static_cast<int>(letters.size()));
  }
  test.input("letters", letters);
  test.input("starts", starts);

  for (const char* experiment : {"plain_masses", "labelled_masses"}) {
    std::vector<Residue> residues;
    for (const char letter : alphabet) residues.push_back({letter, test.random(57.0f, 190.0f)});
    // With whole masses, a long sum is the same in any order and precision.
    if (test.is_stretched()) {
      for (Residue& residue : residues) residue.mass = std::round(residue.mass);
    }
    test.input((std::string("residues_for_") + experiment).c_str(), residues);

    std::vector<float> masses(test.size(), kWaterMass);
    for (int i = 0; i < test.size(); ++i) {
      for (int at = starts[i]; at < starts[i + 1]; ++at)
        masses[i] += residues[alphabet.find(letters[at])].mass;
    }
    test.expect(experiment, masses, 1e-5);
  }
}
