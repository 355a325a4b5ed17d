#include <random>

#include "grade/csv.h"
#include "grade/junit.h"
#include "grade/report_text.h"
#include "office.h"

namespace pitfalls {
namespace {

const std::vector<Column>& three_columns() {
  static const std::vector<Column> columns = {{"a", "A", 10}, {"b", "B", 10}, {"c", "C", 5}};
  return columns;
}

Row row_of(const std::string& name, const std::string& said = "it is wrong") {
  return {{name, "17", "slug", true, {}, {}},
          {{Status::kPassed, 1, "", {}},
           {Status::kFailed, 1.0 / 3, said, {said, {said}}},
           {Status::kNotRun, 0, "c.cu is missing", {}}}};
}

std::string cell_for(const std::string& name) {
  const std::string line = csv_row(three_columns(), row_of(name));
  return line.substr(0, line.find(",17,"));
}

TEST(Csv, KeepsNotRunApartFromAScoreOfZero) {
  EXPECT_EQ(csv_header(three_columns()) + csv_row(three_columns(), row_of("Zoë")),
            "\xEF\xBB\xBFstudent,id,late,score,max_score,passed,failed,not_run,notes,feedback,"
            "a,a status,b,b status,c,c status\r\n"
            "Zoë,17,late,13.33,25,1,1,1,c: c.cu is missing,feedback/slug.txt,"
            "10,passed,3.33,failed,,not-run\r\n");
}

TEST(Csv, KeepsNamesAsText) {
  for (const std::string name : {"=1+1", "+x", "-x", "@SUM(A1)", " =x", "＝x", "007", "1e5", "3-4",
                                 "123456789012345678", "TRUE", "March 1", "sept2", "#N/A", "$5"}) {
    EXPECT_EQ(cell_for(name), "'" + name);
  }
  for (const char* name : {"O'Neil", "Mary-Jane", "李雷", "April", "20231234", "marco2"}) {
    EXPECT_EQ(cell_for(name), name);
  }
  EXPECT_EQ(cell_for("Doe, \"JD\""), R"("Doe, ""JD""")");
  EXPECT_EQ(cell_for("\t=x\r\n=y"), "' =x =y");
  EXPECT_EQ(cell_for("x;=1+1"), "\"x;'=1+1\"");
}

TEST(Junit, CountsNotRunAsSkipped) {
  EXPECT_THAT(junit_suite(three_columns(), row_of("Zoë", "k<<<1, 1>>> & \"x\""), 5),
              AllOf(HasSubstr(R"x(name="Zoë (17)" tests="3" failures="1" errors="0" skipped="1")x"),
                    HasSubstr(R"(name="a"/>)"),
                    HasSubstr(R"(<failure message="k&lt;&lt;&lt;1, 1&gt;&gt;&gt; &amp; &quot;x)"),
                    HasSubstr(R"(<skipped message="c.cu is missing">)")));
}

TEST(FeedbackFile, GivesTheScoreAndEachReason) {
  EXPECT_THAT(feedback_text(three_columns(), row_of("Zoë", "\x1B[2J")),
              AllOf(HasSubstr("Zoë (17)\nScore: 13.33 of 25\nHanded in late"),
                    HasSubstr("== B (b): 3.33 of 10\nfailed: ?[2J\n"),
                    HasSubstr("not-run: c.cu is missing")));
}

using Reports = Office;

TEST_F(Reports, AreWellFormedWhateverBytesTheyHold) {
  const std::vector<std::string> pieces = {"<",
                                           "&",
                                           "\"",
                                           ",",
                                           "]]>",
                                           "\r",
                                           "\n",
                                           "é",
                                           "\xEF\xBF\xBF",
                                           "\xED\xA0\x80",
                                           "\xF4\x90\x80\x80"};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): it must repeat.
  const auto noise = [&] {
    std::string text;
    for (int i = 0; i < 20; ++i) {
      text += pieces[random() % pieces.size()] + static_cast<char>(random());
    }
    return text;
  };
  std::string xml(kJunitStart);
  std::string csv = csv_header(three_columns());
  for (int student = 0; student < 100; ++student) {
    Row row = row_of(noise(), noise());
    row.student.notes = {noise()};
    xml += junit_suite(three_columns(), row, 1);
    csv += csv_row(three_columns(), row);
  }
  write("junit.xml", xml.append(kJunitEnd));
  write("grades.csv", csv);
  write("count.py", R"(
import csv, xml.etree.ElementTree as xml
rows = list(csv.reader(open("grades.csv", encoding="utf-8-sig", newline=""), strict=True))
print(len(xml.parse("junit.xml").findall("*/testcase")), len(rows), {len(row) for row in rows})
)");
  EXPECT_EQ(succeed("python3 count.py"), "300 101 {16}\n");
}

}  // namespace
}  // namespace pitfalls
