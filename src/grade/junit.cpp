#include "grade/junit.h"

#include <fmt/format.h>

#include "grade/report_text.h"

namespace pitfalls {
namespace {

std::string xml_text(const std::string& bytes) {
  // The last two are U+FFFE and U+FFFF, which XML forbids as it does control characters.
  constexpr std::pair<const char*, const char*> kReplacements[] = {
      {"&", "&amp;"},   {"<", "&lt;"},         {">", "&gt;"},
      {"\"", "&quot;"}, {"\xEF\xBF\xBE", "?"}, {"\xEF\xBF\xBF", "?"}};
  std::string text = printable(valid_utf8(bytes));
  for (const auto& [from, to] : kReplacements) text = replace_all(text, from, to);
  return text;
}

std::string test_case(const Student& student, const Column& column, const Mark& mark) {
  const std::string start = fmt::format(R"(    <testcase classname="{}" name="{}")",
                                        xml_text(student.slug), xml_text(column.name));
  if (mark.status == Status::kPassed) return start + "/>\n";
  return fmt::format("{0}>\n      <{1} message=\"{2}\">{3}</{1}>\n    </testcase>\n", start,
                     mark.status == Status::kFailed ? "failure" : "skipped",
                     xml_text(one_line(mark.reason)), xml_text(details_of(column, mark)));
}

}  // namespace

std::string junit_suite(const std::vector<Column>& columns, const Row& row, std::uint64_t seed) {
  std::string xml = fmt::format(
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\">\n"
      "    <properties>\n",
      xml_text(name_and_id(row.student)), columns.size(), row.count(Status::kFailed),
      row.count(Status::kNotRun));
  for (const auto& [name, value] : {std::pair("seed", std::to_string(seed)),
                                    std::pair("score", points_text(score_of(columns, row))),
                                    std::pair("max_score", points_text(points_of(columns)))}) {
    xml += fmt::format("      <property name=\"{}\" value=\"{}\"/>\n", name, value);
  }
  xml += "    </properties>\n";
  for (size_t i = 0; i < columns.size(); ++i) {
    xml += test_case(row.student, columns[i], row.marks.at(i));
  }
  return xml + "  </testsuite>\n";
}

}  // namespace pitfalls
