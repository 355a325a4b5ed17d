#pragma once

#include "grade/listing.h"

// Folders that lie around students, and are no student themselves.
namespace pitfalls {

// Whether it has the names that Canvas or Moodle gives to the work of more than one student.
bool holds_a_download(const Listing& listing, const FileNames& names);

// Takes such folders out of the paths, and adds what lay beside them to `strays`.
// `is_packed` says that the listing is an archive's, which often has one folder around everything.
Listing without_wrapping(Listing listing, const FileNames& names, bool is_packed, Listing& strays);

}  // namespace pitfalls
