#include "grade/table.h"

#include <re2/re2.h>

#include "base/error.h"
#include "grade/report_text.h"

namespace pitfalls {
namespace {

constexpr std::uintmax_t kMostTableMebibytes = 16;

void require_utf8_text(const std::string& bytes) {
  constexpr const char* kCure = "use the file as it was downloaded, or save it as \"CSV UTF-8\"";
  if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "\xD0\xCF\x11\xE0")) {
    throw Error("it is a workbook (.xlsx, .xls or .ods) or a zip, and no CSV file; {}", kCure);
  }
  if (bytes.find('\0') != std::string::npos) {
    throw Error("it is in UTF-16 or is no text at all, and must be UTF-8; {}", kCure);
  }
  if (const std::string valid = valid_utf8(bytes); valid != bytes) {
    const auto bad = std::mismatch(bytes.begin(), bytes.end(), valid.begin(), valid.end()).first;
    throw Error("line {} is in another encoding than UTF-8; {}",
                1 + std::count(bytes.begin(), bad, '\n'), kCure);
  }
}

// The one that stands most often outside quotes, in the first line that has several. Later lines
// may be full of decimal commas.
char separator_of(const std::string& text) {
  static const RE2 quoted(R"("[^"]*")");
  std::string bare = text;
  RE2::GlobalReplace(&bare, quoted, "");
  for (const std::string& line : split_lines(replace_all(bare, "\r", "\n"))) {
    const auto count = [&](char separator) {
      return std::count(line.begin(), line.end(), separator);
    };
    const char most =
        std::max({',', ';', '\t'}, [&](char a, char b) { return count(a) < count(b); });
    if (count(most) > 2) return most;
  }
  return ',';
}

}  // namespace

std::string Table::at(size_t row, size_t column) const {
  return column < rows.at(row).size() ? trim(rows[row][column].text) : "";
}

Table read_table(const fs::path& file) {
  if (fs::file_size(file) > kMostTableMebibytes << 20U) {
    throw Error("it is larger than the limit of {} MiB", kMostTableMebibytes);
  }
  std::string text = read_bytes(file);
  require_utf8_text(text);
  Table table;
  table.has_utf8_mark = starts_with(text, kByteOrderMark);
  if (table.has_utf8_mark) text.erase(0, kByteOrderMark.size());
  table.separator = separator_of(text);
  const RE2 cell_and_end(fmt::format(
      R"((?:("(?:[^"]|"")*")|([^"{0}\r\n][^{0}\r\n]*)?)({0}|\r*\n|\r|\z))", table.separator));
  re2::StringPiece rest(text);
  for (bool is_row_open = false; !rest.empty() || is_row_open;) {
    if (!is_row_open) table.rows.emplace_back();
    std::string quoted;
    std::string bare;
    std::string end;
    if (!RE2::Consume(&rest, cell_and_end, &quoted, &bare, &end)) {
      throw Error("a quote in row {} is not closed at the end of its cell", table.rows.size());
    }
    if (!quoted.empty()) bare = replace_all(quoted.substr(1, quoted.size() - 2), "\"\"", "\"");
    table.rows.back().push_back({bare, !quoted.empty()});
    is_row_open = end == std::string(1, table.separator);
    if (end == "\r\n") table.line_end = end;
  }
  return table;
}

std::string csv_of(const Table& table) {
  const std::string special = {table.separator, '"', '\r', '\n'};
  std::string csv(table.has_utf8_mark ? kByteOrderMark : "");
  for (const std::vector<Table::Cell>& row : table.rows) {
    std::vector<std::string> cells;
    for (const Table::Cell& cell : row) {
      // Ruby's reader, which Canvas uses, takes no quote after a byte-order mark.
      const bool follows_mark = csv == kByteOrderMark && cells.empty();
      const bool needs_quotes = cell.text.find_first_of(special) != std::string::npos;
      cells.push_back(needs_quotes || (cell.is_quoted && !follows_mark) ? in_csv_quotes(cell.text)
                                                                        : cell.text);
    }
    csv += join(cells, std::string(1, table.separator)) + table.line_end;
  }
  return csv;
}

std::string in_csv_quotes(std::string_view text) {
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

}  // namespace pitfalls
