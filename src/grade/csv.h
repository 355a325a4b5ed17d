#pragma once

#include <string>
#include <vector>

#include "grade/intake.h"
#include "grade/marks.h"

namespace pitfalls {

// With the byte-order mark by which Excel knows UTF-8.
std::string csv_header(const std::vector<Column>& columns);

std::string csv_row(const std::vector<Column>& columns, const Row& row);

// All of files.csv.
std::string csv_of(const std::vector<Receipt>& receipts);

}  // namespace pitfalls
