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
                  {"bob", "same\n"}});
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
