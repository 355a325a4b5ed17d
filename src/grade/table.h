#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

// A CSV file that somebody else has written, kept so that it can be written back as it was.
namespace pitfalls {

struct Table {
  struct Cell {
    std::string text;
    bool is_quoted = false;
  };

  std::vector<std::vector<Cell>> rows;
  char separator = ',';
  std::string line_end = "\n";
  bool has_utf8_mark = false;

  // Without the spaces around it. Empty past the end of the row.
  [[nodiscard]] std::string at(size_t row, size_t column) const;
};

// Cells may be separated by commas, semicolons or tabs. Throws Error, with a phrase about "it", for
// a file that is too large, is no CSV in UTF-8, or has a quote that is not closed.
Table read_table(const fs::path& file);

std::string csv_of(const Table& table);

std::string in_csv_quotes(std::string_view text);

}  // namespace pitfalls
