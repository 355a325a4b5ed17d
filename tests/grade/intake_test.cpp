#include "office.h"

namespace pitfalls {
namespace {

class Intakes : public Office {
 protected:
  // Zipped or not, and with or without a folder around it.
  void expect_answers(const Files& download, const Files& expected) {
    Files wrapped;
    for (const auto& [name, bytes] : download) wrapped["Lab 1/" + name] = bytes;
    wrapped["__MACOSX/Lab 1/._brighten.cu"] = "resource fork";
    const std::string place = std::to_string(++classes_);
    EXPECT_EQ(answers_in(write_folder(place + "-plain", download)), expected);
    EXPECT_EQ(answers_in(write(place + "-plain.zip", zipped(download))), expected);
    EXPECT_EQ(answers_in(write_folder(place + "-wrapped", wrapped)), expected);
    EXPECT_EQ(answers_in(write(place + "-wrapped.zip", zipped(wrapped))), expected);
  }

 private:
  int classes_ = 0;
};

TEST_F(Intakes, ReadFoldersOfFolders) {
  expect_answers({{"ann/brighten.cu", "A"},
                  {"bob/labs/5-launches-and-errors/brighten/brighten.cu", "B"},
                  {"bob/labs/5-launches-and-errors/brighten/brighten.cu.saved-1", "old"},
                  {"bob/labs/5-launches-and-errors/brighten/brighten-try.cu", "old"},
                  {"bob/labs/.pitfalls/labs/x/brighten/starter/brighten.cu", "starter"},
                  {"cy/lab.zip", zipped({{"deep/again.zip", zipped({{"brighten.cu", "C"}})}})},
                  {"Zoë 李.zip", zipped({{"übung/brighten.cu", "Z"}})},
                  {"dee/essay.pdf", ""}},
                 {{"ann", "A"},
                  {"bob", "B"},
                  {"cy", "C"},
                  {"Zoë_李", "Z"},
                  {"dee", "brighten.cu is missing | no exercise has a file like 'essay.pdf'"}});
}

TEST_F(Intakes, ReadCanvasDownloads) {
  expect_answers(
      {{"doejane_11_900_brighten.cu", "old"},
       {"doejane_11_1000_brighten-1.cu", "new"},
       {"doejane_12_901_Brighten.cu", "namesake"},
       {"müller_jo_LATE_13_902_lab_1_2_brighten.cu", "M"},
       {"zipper_14_800_brighten.cu", "Z"},
       {"zipper_14_903_lab.zip", zipped({{"brighten.cu", "Z"}})},
       {"anon_12345_904_brighten.cu", "N"},
       {"LATE_anon_aB3xY_905_brighten.cu", "L"},
       {"typist_15_text.html", ""}},
      {{"doejane_11", "new | 'brighten-1.cu' was graded, as the newest upload of brighten.cu"},
       {"doejane_12", "namesake"},
       {"müller_jo_13", "M (late)"},
       {"zipper_14", "Z"},
       {"anon_12345", "N"},
       {"anon_aB3xY", "L (late)"},
       {"typist_15",
        "brighten.cu is missing | no exercise has a file like 'typist_15_text.html'"}});
}

TEST_F(Intakes, ReadMoodleDownloadsInEachForm) {
  for (const std::string between : {"/", "_/", "_"}) {
    const auto path = [&](const char* student, const char* file) {
      return fmt::format("{}_assignsubmission_file{}{}", student, between, file);
    };
    expect_answers({{path("Jane Doe_7", "brighten.cu"), "J"},
                    {"Jane Doe_7_assignsubmission_onlinetext" + between + "onlinetext.html", ""},
                    {path("Jane Doe_8", "1_2_brighten.cu"), "namesake"},
                    {path("José Ñ_9", "work.zip"), zipped({{"brighten.cu", "N"}})},
                    {path("Default group", "brighten.cu"), "G"}},
                   {{"Jane_Doe_7", "J"},
                    {"Jane_Doe_8", "namesake"},
                    {"José_Ñ_9", "N"},
                    {"Default_group", "G"}});
  }
}

TEST_F(Intakes, KnowRenamedFiles) {
  Files download;
  Files expected;
  for (const std::string name :
       {"BRIGHTEN.CU", "brighten-1.cu", "brighten (2).cu", "jane_brighten.cu", "brighten.cu.txt",
        "brighten.cu-1.txt", "brighten2.cu", "Copy of brighten.cu", "Zoë-brighten-final.cu"}) {
    const std::string student = std::to_string(download.size());
    download[student + '/' + name] = expected[student] = name;
  }
  expect_answers(download, expected);
}

TEST(FileNames, TellSimilarNamesApart) {
  Exercise exercise = brighten();
  exercise.files = {"sum.cu", "row-sum.cu", "sum.h", "check.h", "max.cu"};
  const FileNames names({&exercise});
  EXPECT_THAT(names.meant_by("my_row_sum (1).cu"), ElementsAre("row-sum.cu"));
  EXPECT_THAT(names.meant_by("sum-1.h"), ElementsAre("sum.h"));
  for (const char* other : {"summary.cu", "sum.o", "sum.cu~", "sum.cu.bak", "cuda_check-1.h"}) {
    EXPECT_THAT(names.meant_by(other), IsEmpty()) << other;
  }
}

TEST_F(Intakes, NameAnAmbiguousFileUnlessItsCopiesAgree) {
  expect_answers({{"ann/brighten.cu", "one"},
                  {"ann/brighten (2).cu", "two"},
                  {"bob/a/brighten.cu", "same\n"},
                  {"bob/b/brighten.cu", "\xEF\xBB\xBFsame\r\n"}},
                 {{"ann", "brighten.cu is ambiguous: 'brighten (2).cu', 'brighten.cu' differ"},
                  {"bob",
                   "same\n | 'a/brighten.cu' was graded, and 'a/brighten.cu', 'b/brighten.cu' were "
                   "taken for copies by one student"}});
}

TEST_F(Intakes, DoNotPreferAnUntouchedStarterToWorkBesideIt) {
  const Files answers = answers_in(
      write_folder("class", {{"ann/brighten/brighten.cu", starter_of(brighten()).at("brighten.cu")},
                             {"ann/brighten/ann_brighten.cu", "work"},
                             {"bob/brighten/brighten.cu", "work"},
                             {"bob/brighten.cu", "other work"}}));
  EXPECT_THAT(answers, ElementsAre(Pair("ann", HasSubstr("ambiguous")),
                                   Pair("bob", HasSubstr("ambiguous"))));
}

TEST_F(Intakes, TellStudentsApartWhoseFilesOnlyLookLikeCanvas) {
  for (const char* form : {"lab_3_2023100{}_{}", "CS101_hw_2_{}_{}", "praktikum_3_2023100{}_{}",
                           "blatt_3_1_{1}", "lab3_10_2023100{}_{}"}) {
    Files download;
    Files expected;
    for (const char* name : {"alice", "bob", "cy"}) {
      const std::string stem = fmt::format(fmt::runtime(form), download.size() + 1, name);
      download[stem + ".zip"] = zipped({{"brighten.cu", name}});
      expected[stem] = name;
    }
    expect_answers(download, expected);
  }
}

TEST_F(Intakes, RefuseWhatMayBeOneStudentOrSeveral) {
  const std::string work = zipped({{"brighten.cu", "same"}});
  Files download = {{"tp_3_41_alice.zip", work}, {"tp_3_42_bob.zip", work}};
  EXPECT_THAT(error_of([&] { answers_in(write_folder("zips", download)); }),
              HasSubstr("ambiguous whether 'tp_3_41_alice.zip', 'tp_3_42_bob.zip' are one"));
  const Files loose = {{"tp_3_41_alice_brighten.cu", ""}, {"tp_3_42_bob_brighten.cu", ""}};
  EXPECT_THAT(error_of([&] { answers_in(write_folder("loose", loose)); }), HasSubstr("ambiguous"));
  for (const std::string start : {"ece408_2023_100", "cuda_3_2023100"}) {
    const Files numbered = {{start + "1_lab.zip", work}, {start + "2_lab.zip", work}};
    EXPECT_THAT(error_of([&] { answers_in(write_folder(start, numbered)); }),
                HasSubstr("ambiguous"));
  }
  const Files alone = {{"doe_3_20231001_brighten.cu", "old"},
                       {"doe_3_20231002_brighten-1.cu", "new"}};
  EXPECT_THAT(answers_in(write_folder("alone", alone)).at("doe_3"), testing::StartsWith("new"));
  const Files nested = {{"all.zip", zipped({{"ann/brighten.cu", ""}, {"bob/brighten.cu", ""}})}};
  EXPECT_THAT(answers_in(write_folder("nested", nested)).at("all"),
              HasSubstr("copies by one student"));
  const Files by_exercise = {{"brighten/ann/brighten.cu", ""}, {"raindrops/ann/raindrops.cu", ""}};
  EXPECT_THAT(error_of([&] { answers_in(write_folder("turned", by_exercise)); }),
              HasSubstr("brighten, raindrops are named after exercises"));
  download["doejane_11_43_brighten.cu"] = "J";
  EXPECT_THAT(answers_in(write_folder("canvas", download)).at("tp_3"),
              HasSubstr("'bob.zip/brighten.cu' were taken for copies by one student"));
}

TEST_F(Intakes, KeepStudentsWhoseNamesStartWithADot) {
  expect_answers({{". Kumar_10_assignsubmission_file/brighten.cu", "K"},
                  {"._11_assignsubmission_file_brighten.cu", "dot"},
                  {".NET fans_12_assignsubmission_file/brighten.cu", "N"},
                  {".Ravi/brighten.cu", "R"},
                  {".Sita.zip", zipped({{". Sita/brighten.cu", "S"}})},
                  {"j.saved-smith/brighten.cu", "J"},
                  {"._doe_1_2_brighten.cu", "resource fork"},
                  {".ipynb_checkpoints/brighten-checkpoint.cu", "litter"},
                  {".config/settings", "litter"}},
                 {{"Kumar_10", "K"},
                  {"11", "dot"},
                  {"NET_fans_12", "N"},
                  {"Ravi", "R"},
                  {"Sita", "S"},
                  {"j_saved-smith", "J"}});
}

TEST_F(Intakes, LookIntoFoldersThatAreNoStudent) {
  expect_answers({{"mon/Ann_1_assignsubmission_file/brighten.cu", "A"},
                  {"tue/bob_2_20_brighten.cu", "B"},
                  {"tue/cy_3_30_brighten.cu", "C"},
                  {"dee/run_1_2_brighten.cu", "D"},
                  {"wed.zip", zipped({{"e_4_40_brighten.cu", "E"}, {"f_5_50_brighten.cu", "E"}})}},
                 {{"Ann_1", "A"},
                  {"bob_2", "B"},
                  {"cy_3", "C"},
                  {"dee", "D"},
                  {"wed",
                   "brighten.cu is missing | 'wed.zip' is refused: it is a download of several "
                   "students' work; grade it by itself"}});
  expect_answers(
      {{"ann/brighten.cu", "A"}, {"bob/brighten.cu", "B"}, {"brighten/brighten.cu", "C"}},
      {{"ann", "A"}, {"bob", "B"}, {"brighten", "C"}});
  expect_answers(
      {{"ann/brighten.cu", "A"}, {"bob/essay.pdf", ""}},
      {{"ann", "A"}, {"bob", "brighten.cu is missing | no exercise has a file like 'essay.pdf'"}});
  EXPECT_EQ(answers_in(write("one.zip", zipped({{"ann/src/brighten.cu", "A"}}))),
            (Files{{"ann", "A"}}));
}

TEST_F(Intakes, LetNoLaterUploadReplaceAFileOfAnotherName) {
  const std::string starter = starter_of(brighten()).at("brighten.cu");
  expect_answers(
      {{"ann_1_10_brighten.cu", "A"},
       {"ann_1_11_brighten_original.cu", "before"},
       {"bob_2_20_brighten.cu", "B"},
       {"bob_2_21_brighten_given.cu", starter},
       {"cy_3_30_brighten.cu", "C"},
       {"cy_3_31_brighten_v2.cu", "other"},
       {"dee_4_40_lab.zip", zipped({{"brighten.cu", "before"}})},
       {"dee_4_41_lab-1.zip", zipped({{"brighten.cu", "D"}, {"backup/brighten.cu", "before"}})},
       {"eve_5_50_brighten_old.cu", "E"}},
      {{"ann_1", "A | 'brighten.cu' was graded, and not 'brighten_original.cu'"},
       {"bob_2", "B | 'brighten.cu' was graded, and not 'brighten_given.cu'"},
       {"cy_3", "brighten.cu is ambiguous: 'brighten.cu', 'brighten_v2.cu' differ"},
       {"dee_4", "D | 'lab-1.zip/brighten.cu' was graded, and not 'lab-1.zip/backup/brighten.cu'"},
       {"eve_5", "E | 'brighten_old.cu' was graded, though its name suggests a backup"}});
}

TEST_F(Intakes, GradeNoStarterWhileTheAnswerMayLieBesideIt) {
  const std::string starter = starter_of(brighten()).at("brighten.cu");
  for (const std::string other : {"brighten.cpp", "Brighten.txt", "brighten.cu.bak", "brighten_cu",
                                  "my brighten.cuh", "solution.cu", ".hide/brighten.cu"}) {
    fs::remove_all(root() / "class");
    const Files answers = answers_in(write_folder("class", {{"ann/brighten/brighten.cu", starter},
                                                            {"ann/brighten/" + other, "work"},
                                                            {"bob/brighten/" + other, "work"}}));
    const std::string doubt = "'brighten/" + other + "' may be the answer";
    EXPECT_THAT(answers.at("ann"), HasSubstr("the starter is unchanged; " + doubt));
    EXPECT_THAT(answers.at("bob"), HasSubstr("brighten.cu is missing; " + doubt));
  }
  expect_answers(
      {{"ann/brighten.cu", "A"},
       {"ann/brighten.cpp", "other"},
       {"bob/brighten.cu", starter},
       {"bob/kernel.cu", "work"},
       {"cy.rar", "Rar!"}},
      {{"ann", "A | not read for brighten: 'brighten.cpp'"},
       {"bob", starter + " | no exercise has a file like 'kernel.cu'"},
       {"cy", "brighten.cu is missing | 'cy.rar' is no zip or tar file, and so is not read"}});
}

TEST_F(Intakes, CallAnExerciseLeftOutOnlyIfNothingMayBeItsAnswer) {
  Intake intake(own_course());
  std::vector<std::string> without;
  for (const Submission& submission :
       intake.read_class(write_folder("class", {{"ann/raindrops.cu", ""},
                                                {"bob/brighten.cpp", ""},
                                                {"cy/lab.zip", "damaged"},
                                                {"dee/kernel.cu", ""},
                                                {"eve/brighten.cu", ""},
                                                {"fay/essay.pdf", ""}}))) {
    if (has(submission.student.left_out, "brighten")) without.push_back(submission.student.name);
  }
  EXPECT_THAT(without, ElementsAre("ann", "fay"));
}

TEST_F(Intakes, FindEveryExerciseInALabFolderAndInAResubmissionOfAllItsFiles) {
  succeed("pitfalls lab init class/ann");
  Files uploads;
  for (const fs::path& file : fs::recursive_directory_iterator(root() / "class/ann")) {
    if (!fs::is_regular_file(file)) continue;
    uploads[fmt::format("bob_1_{}_{}-1{}", uploads.size(), file.stem().string(),
                        file.extension().string())] = read_bytes(file);
  }
  Intake intake(own_course());
  const std::vector<Submission> submissions = intake.read_class(write_folder("class", uploads));
  ASSERT_EQ(submissions.size(), 2);
  for (const Submission& submission : submissions) {
    EXPECT_THAT(submission.student.notes, IsEmpty());
    for (const Exercise* exercise : own_course().select({})) {
      ASSERT_EQ(submission.obstacle_to(*exercise), "");
      EXPECT_EQ(submission.answer_to(*exercise), starter_of(*exercise)) << exercise->name;
    }
  }
}

TEST_F(Intakes, KeepTheNameOfAClassOfOne) {
  for (const std::string inside : {"", "src/", "labs/5-launches-and-errors/brighten/"}) {
    fs::remove_all(root() / "class");
    EXPECT_THAT(answers_in(write_folder("class", {{"ann/" + inside + "brighten.cu", "A"}})),
                ElementsAre(Pair("ann", "A")));
  }
  EXPECT_THAT(answers_in(write("class.zip", zipped({{"class/ann/brighten.cu", "A"}}))),
              ElementsAre(Pair("ann", "A")));
}

TEST_F(Intakes, GiveEachStudentASafeFileNameOfTheirOwn) {
  Files download;
  for (const std::string& name : std::vector<std::string>{
           "ann", "Ann", "a:nn", "a*nn", "-rf", "NUL", "???", "\xFF", std::string(250, 'x')}) {
    download[name + "/brighten.cu"] = "";
  }
  std::vector<std::string> slugs;
  for (const auto& [slug, text] : answers_in(write_folder("class", download)))
    slugs.push_back(slug);
  EXPECT_THAT(slugs, ElementsAre("Ann", "a_nn", "a_nn-2", "ann-2", "rf", "student", "student-2",
                                 "studentNUL", std::string(100, 'x')));
}

TEST_F(Intakes, NeverFollowALinkOrOpenAPipe) {
  write_folder("class", {{"ann/brighten.cu", "A"}});
  succeed(R"(cd class && mkdir bob cy dee eve && ln -s ../ann/brighten.cu bob &&
             ln -s ../ann cy/work && mkfifo dee/brighten.cu && ln -s ann fay &&
             tar czf eve/lab.tar.gz -C bob .)");
  const std::string unread = " is a link or a special file, and so is not read";
  EXPECT_EQ(answers_in(root() / "class"), (Files{{"ann", "A"},
                                                 {"bob", "'brighten.cu'" + unread},
                                                 {"cy", "brighten.cu is missing | 'work'" + unread},
                                                 {"dee", "'brighten.cu'" + unread},
                                                 {"eve", "'lab.tar.gz/brighten.cu'" + unread}}));
  Intake intake(own_course());
  intake.read_class(root() / "class");
  EXPECT_THAT(intake.strays(), ElementsAre("fay" + unread));
}

TEST_F(Intakes, ReadNoMoreOfALongFileThanItTakesToRefuseIt) {
  const Files download = {{"ann/brighten.cu", std::string(2 * kMostAnswerBytes, ' ')}};
  EXPECT_EQ(answers_in(write("class.zip", zipped(download))).at("ann").size(),
            kMostAnswerBytes + 1);
  EXPECT_EQ(answers_in(write_folder("class", download)).at("ann").size(), kMostAnswerBytes + 1);
}

TEST_F(Intakes, ChooseWholeLabsByWhatWasHandedIn) {
  Intake intake(own_course());
  const auto submissions = intake.read_class(write_folder("class", {{"ann/brighten.cu", ""}}));
  EXPECT_EQ(labs_handed_in(own_course(), submissions), own_course().select({brighten().lab}));
}

}  // namespace
}  // namespace pitfalls
