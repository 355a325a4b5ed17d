#pragma once

#include <string>
#include <vector>

#include "grade/listing.h"
#include "grade/marks.h"

namespace pitfalls {

struct HandIn {
  Student student;
  Listing entries;  // Under the names that the student gave them.
};

struct Roster {
  std::vector<HandIn> hand_ins;  // By name, and then by id.
  Listing strays;                // Entries that are nobody's.
};

// Tells whose each entry is, by Canvas's and Moodle's names or else by its folder.
// `is_packed` says that the listing is an archive's, which often has one folder around everything.
// Throws Error if the names do not tell how many students there are.
Roster roster_of(Listing listing, const FileNames& names, bool is_packed);

}  // namespace pitfalls
