#include <random>

#include "grade/gradebook_filling.h"
#include "office.h"

namespace pitfalls {
namespace {

using ::testing::Contains;
using ::testing::EndsWith;

// The marks go where there is a "{}".
constexpr const char* kCanvasSheet =
    "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (70),Lab 1 (71),Current Score\n"
    ",,,,,,,Manual Posting,\n"
    "    Points Possible,,,,,,5.00,20.00,(read only)\n"
    "\"Doe, Jane\",11,007,jdoe,A,\"said \"\"hi\"\"\nand left\",4.00,{},80.00\n"
    "\"Doe, Jane\",12,008,jdoe2,A,=1+1,EX,{},\n"
    "\"Müller, Jo\",13,009,jo@uni.test,B,,,9.00,45.00\n";

constexpr const char* kMoodleSheet =
    "\xEF\xBB\xBFIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum grade\","
    "\"Grade can be changed\",\"Last modified (grade)\",\"Feedback comments\"\r\n"
    "\"Participant 11\",\"Jane Doe\",j@uni.test,Submitted,{},20.00,Yes,-,\"- good, mostly\"\r\n"
    "\"Participant 12\",\"Jane Doe\",k@uni.test,Submitted,{},20.00,Yes,-,\r\n"
    "\"Participant 13\",\". Kumar\",l@uni.test,\"No submission\",9.00,20.00,Yes,-,\r\n";

std::string with_marks(std::string sheet, const std::vector<std::string>& marks = {"", ""}) {
  for (const std::string& mark : marks) sheet.replace(sheet.find("{}"), 2, mark);
  return sheet;
}

Total scoring(double score, const std::string& name, const std::string& id, Service service) {
  Total total;
  total.student.name = name;
  total.student.id = id;
  total.student.service = service;
  total.score = score;
  return total;
}

std::vector<Total> namesakes(Service service) {
  return {scoring(30, "Jane Doe", "12", service), scoring(10, "Jane Doe", "11", service)};
}

class Gradebooks : public Office {
 protected:
  [[nodiscard]] FilledGradebook fill(const std::string& sheet, const std::vector<Total>& totals,
                                     const std::string& column = "") const {
    return fill_in(read_gradebook(write("sheet.csv", sheet), column), {{"sum", "Sum", 30}}, totals);
  }

  [[nodiscard]] std::string refusal(const std::string& sheet,
                                    const std::string& column = "") const {
    return error_of([&] { read_gradebook(write("sheet.csv", sheet), column); });
  }
};

TEST_F(Gradebooks, ChangeInNothingButTheMarks) {
  for (const char* column : {"Lab 1 (71)", "lab 1"}) {
    const FilledGradebook canvas =
        fill(with_marks(kCanvasSheet), namesakes(Service::kCanvas), column);
    EXPECT_EQ(canvas.csv, with_marks(kCanvasSheet, {"6.67", "20"}));
    EXPECT_THAT(canvas.remarks, ElementsAre("Müller, Jo (13): left as it was: no hand-in matched"));
  }
  EXPECT_EQ(fill(with_marks(kMoodleSheet), namesakes(Service::kMoodle)).csv,
            with_marks(kMoodleSheet, {"6.67", "20"}));
}

TEST_F(Gradebooks, KeepAnExcuseAndNameEachMarkThatIsReplaced) {
  const FilledGradebook filled =
      fill(with_marks(kCanvasSheet), namesakes(Service::kCanvas), "Quiz");
  EXPECT_THAT(filled.csv, AllOf(HasSubstr("left\",1.67,,"), HasSubstr(",EX,")));
  EXPECT_THAT(filled.remarks, AllOf(Contains("Doe, Jane (11): 1.67 replaces 4.00"),
                                    Contains("Doe, Jane (12): left as it was: excused")));
  EXPECT_THAT(fill(with_marks(kMoodleSheet, {"", "20.00"}), namesakes(Service::kMoodle)).remarks,
              Not(Contains(HasSubstr("replaces"))));
}

TEST_F(Gradebooks, CountWhatWasLeftOutAsZeroAndHoldWhatWasNotJudged) {
  const std::vector<Column> columns = {{"a", "A", 10}, {"b", "B", 10}};
  Row row{scoring(0, "Jane Doe", "11", Service::kMoodle).student, std::vector<Mark>(2)};
  row.marks[0].status = Status::kPassed;
  row.marks[0].credit = 1;
  const std::string sheet = with_marks(kMoodleSheet, {"3.00", ""});
  const auto filled = [&] {
    return fill_in(read_gradebook(write("sheet.csv", sheet), ""), columns,
                   {total_of(columns, row)});
  };
  EXPECT_EQ(filled().csv, sheet);
  EXPECT_THAT(filled().remarks, Contains(HasSubstr("(11): left as it was: b was not judged")));
  row.student.left_out = {"b"};
  EXPECT_EQ(filled().csv, with_marks(kMoodleSheet, {"10", ""}));
  EXPECT_THAT(filled().remarks, Contains(HasSubstr("Most students did not hand in b,")));
  row.marks[0] = {};
  row.student.left_out = {"a", "b"};
  EXPECT_EQ(filled().csv, sheet);
}

TEST_F(Gradebooks, MatchFoldersOnlyWhereOneRowFits) {
  const auto folder = [](const char* name) { return scoring(15, name, "", Service::kNone); };
  for (const char* name : {"jo", "Jo_Müller", "müllerjo", "13", "009"}) {
    EXPECT_THAT(fill(with_marks(kCanvasSheet), {folder(name)}, "Lab 1").csv,
                EndsWith(",10,45.00\n"))
        << name;
  }
  const FilledGradebook filled =
      fill(with_marks(kCanvasSheet),
           {folder("jane-doe"), folder("zoe"), folder("jo"), folder("13"),
            scoring(1, "Jane Doe", "11", Service::kMoodle)},
           "Lab 1");
  EXPECT_EQ(filled.csv, with_marks(kCanvasSheet));
  EXPECT_THAT(filled.remarks,
              testing::IsSupersetOf({"jane-doe: not matched: 2 rows have this name",
                                     "zoe: not matched: no row has this name",
                                     "jo: not matched: 2 hand-ins fit the row of Müller, Jo (13)",
                                     "Jane Doe (11): not matched: the download and the gradebook "
                                     "are from different services"}));
}

TEST_F(Gradebooks, NeverTakeAGroupsIdForAParticipants) {
  const std::string sheet =
      "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden\n"
      "Teilnehmer/in1,Ann Ash,Abgegeben,Team 2,{},\"30,00\",Ja\n"
      "Teilnehmer/in2,Bob Elm,Abgegeben,Team 1,{},\"30,00\",Ja\n"
      "Teilnehmer/in3,Cy Oak,Abgegeben,Team 1,{},\"30,00\",Ja\n"
      "Teilnehmer/in4,Di Yew,Keine Abgabe,Team 3,,\"30,00\",Ja\n";
  const FilledGradebook filled =
      fill(with_marks(sheet, {"", "", ""}), {scoring(7.5, "Team 1", "1", Service::kMoodle),
                                             scoring(30, "Team 2", "2", Service::kMoodle),
                                             scoring(30, "Team 9", "4", Service::kMoodle)});
  EXPECT_EQ(filled.csv, with_marks(sheet, {"30", "\"7,5\"", "\"7,5\""}));
  EXPECT_THAT(filled.remarks,
              Contains("Team 9 (4): not matched: the row with this id is that of Di Yew"));
}

TEST_F(Gradebooks, FindMoodlesColumnsInAnyLanguage) {
  for (const auto& [sheet, name] : Files{
           {"Identifiant,Nom complet,Numéro,Statut,Note,Note maximale,Modifiable\n"
            "Participant11,Zoé Léa,2231,Remis,{},60,Oui\n",
            "Zoe\u0301 Le\u0301a"},
           {"ID,氏名,ステータス,評点,最大評点,ワークフロー,変更可\n参加者11,李 "
            "明,提出済み,{},60.00,未評定,Yes\n",
            "李 明"},
           {"Идентификатор,Статус,Оценка,Максимум,Изменяема\nУчастник 11,Ответ,{},60.00,Да\n",
            "Участник"},
           {"ID,Name,Status,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in 11,Ann Ash,Da,{},60,Ja\n",
            "Teilnehmerin"}}) {
    EXPECT_EQ(fill(with_marks(sheet, {""}), {scoring(15, name, "11", Service::kMoodle)}).csv,
              with_marks(sheet, {"30"}));
  }
}

TEST_F(Gradebooks, AreWrittenAsTheServiceReadsThemHoweverTheyWereSaved) {
  const std::vector<Total> on_canvas = {scoring(7.5, "doejane", "11", Service::kCanvas)};
  const std::string canvas =
      "LastName;FirstName;ID;Section;Lab (1)\nPoints Possible;;;;1.000,50\nDoe;Jane;11;A, B";
  EXPECT_EQ(fill(canvas, on_canvas).csv, canvas + ";250,13\n");
  EXPECT_EQ(fill("Grades\r\rStudent\tID\tSection\tLab\rPoints Possible\t\t\t30\rDoe, "
                 "J\t11.0\tA\t\r\t\t\t\r",
                 on_canvas)
                .csv,
            "Student,ID,Section,Lab\nPoints Possible,,,30\n\"Doe, J\",11.0,A,7.5\n,,,\n");
  EXPECT_EQ(fill("sep=;\nIdentifier;Status;Grade;Maximum Grade\nParticipant 11;Late; ;30,00\n",
                 {scoring(7.5, "Participant", "11", Service::kMoodle)})
                .csv,
            "Identifier,Status,Grade,Maximum Grade\nParticipant 11,Late,7.5,\"30,00\"\n");
}

TEST_F(Gradebooks, ThatCannotBeFilledInAreRefusedWithTheCause) {
  const std::string canvas = with_marks(kCanvasSheet);
  const std::string moodle = with_marks(kMoodleSheet);
  EXPECT_THAT(refusal(canvas), EndsWith("pick one with --column: 'Quiz (70)', 'Lab 1 (71)'"));
  EXPECT_THAT(refusal(canvas, "Current Score"), HasSubstr("no column 'Current Score' for marks"));
  EXPECT_THAT(refusal(replace_all(canvas, "Quiz", "Lab 1"), "Lab 1"), HasSubstr("ambiguous"));
  EXPECT_THAT(refusal(replace_all(moodle, "20.00", "\"Bad\nGood\"")), HasSubstr("not a scale"));
  EXPECT_THAT(refusal(replace_all(moodle, "9.00,20", "9.00,30")),
              HasSubstr("differ in their maximum"));
  for (const auto& [sheet, cause] :
       Files{{"", "empty"},
             {"PK\3\4", "workbook"},
             {std::string("\xFF\xFES\0t\0", 6), "UTF-16"},
             {replace_all(canvas, "ü", "\xFC"), "line 7 is in another encoding"},
             {canvas + "\"Roe, ", "quote in row 7"},
             {std::string(17U << 20U, ','), "limit of 16 MiB"},
             {"First name,Last name,ID number,Lab\nJane,Doe,s1,-\n", "neither Canvas's"},
             {replace_all(canvas, "Section", "Room"), "no column 'Section'"},
             {replace_all(canvas, "Points Possible", ""), "no row 'Points Possible'"},
             {replace_all(canvas, ",20.00,", ",0.00,"), "whose maximum is '0.00'"},
             {replace_all(canvas, ",20.00,", ",1.000,"), "decimals or thousands"},
             {replace_all(canvas, ",13,", ",1.3E+17,"), "a spreadsheet may have changed it"}}) {
    EXPECT_THAT(refusal(sheet, "Lab 1"), HasSubstr(cause));
  }
}

TEST_F(Gradebooks, WithRandomDamageAreRefusedOrChangeInTheirColumnAlone) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): it must repeat.
  const std::string noise = ",;\"\n\r 1x";
  size_t accepted = 0;
  for (int round = 0; round < 300; ++round) {
    const bool is_canvas = round % 2 == 0;
    std::string sheet = with_marks(is_canvas ? kCanvasSheet : kMoodleSheet);
    for (int i = 0; i < 2; ++i) sheet[random() % sheet.size()] = noise[random() % noise.size()];
    GradebookFile before;
    try {
      before = read_gradebook(write("sheet.csv", sheet), is_canvas ? "Lab 1" : "");
    } catch (const Error&) {
      continue;
    }
    ++accepted;
    const Table after = read_table(
        write("filled.csv", fill_in(before, {{"sum", "Sum", 30}}, namesakes(before.service)).csv));
    ASSERT_EQ(after.rows.size(), before.table.rows.size()) << sheet;
    for (size_t row = 0; row < after.rows.size(); ++row) {
      for (size_t column = 0; column < after.rows[row].size(); ++column) {
        if (column == before.column) continue;
        ASSERT_EQ(after.at(row, column), before.table.at(row, column)) << sheet;
      }
    }
  }
  EXPECT_GT(accepted, 50);
}

}  // namespace
}  // namespace pitfalls
