#include "lab_driver.h"
#include "peptide_mass.h"

void run_case(const lab::Io& io) {
  const DeviceBuffer<char> letters(io.input<char>("letters"));
  const DeviceBuffer<int> starts(io.input<int>("starts"));
  const int count = static_cast<int>(starts.size()) - 1;
  for (const char* experiment : {"plain_masses", "labelled_masses"}) {
    DeviceBuffer<float> masses = lab::device_output<float>(count);
    peptide_masses(io.input<Residue>(std::string("residues_for_") + experiment), letters.data(),
                   starts.data(), masses.data(), count);
    io.result(experiment, masses);
  }
}
