#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/shell.h"
#include "desk.h"

namespace pitfalls {
namespace {

constexpr const char* kOwnFile = "work/5-launches-and-errors/brighten/brighten.cu";
constexpr const char* kSolve =
    R"(cp "$LABS/launches-and-errors/brighten/solution/brighten.cu" 5-*/brighten/)";

class Student : public Desk {
 protected:
  void SetUp() override { succeed("pitfalls lab init work --only brighten"); }

  [[nodiscard]] nlohmann::json standing() const {
    return nlohmann::json::parse(succeed("cd work && pitfalls lab status --json")).at(0);
  }
};

TEST_F(Student, IsToldACommandThatWorksInTheNewFolder) {
  const std::string start = succeed(R"sh(ln -s "$(command -v pitfalls)" 'my tool' &&
      './my tool' lab init other --only brighten | sed '1d; s/lab watch/lab status/')sh");
  EXPECT_THAT(succeed(start), HasSubstr("0 of 1 passed"));
}

TEST_F(Student, GetsEveryStarterAndNoSolution) {
  succeed("pitfalls lab init work");
  std::set<std::string> handed_out;
  for (const fs::path& file : fs::recursive_directory_iterator(root() / "work")) {
    if (fs::is_regular_file(file)) handed_out.insert(read_bytes(file));
  }
  for (const Exercise* exercise : own_course().select({})) {
    const Answer solution = solution_of(*exercise);
    for (const auto& [name, starter] : starter_of(*exercise)) {
      EXPECT_EQ(handed_out.count(starter), 1U) << name;
      EXPECT_EQ(handed_out.count(solution.at(name)), solution.at(name) == starter ? 1U : 0U)
          << name;
    }
  }
}

TEST_F(Student, KeepsTheirWorkThroughInitAndReset) {
  write_text(root() / kOwnFile, "first");
  EXPECT_THAT(succeed("pitfalls lab init work"), HasSubstr(std::string("Kept your ") + kOwnFile));
  EXPECT_THAT(succeed("cd work && pitfalls lab reset brighten"), HasSubstr("brighten.cu.saved-1"));
  write_text(root() / kOwnFile, "second");
  succeed("cd work/5-*/brighten && pitfalls lab reset && pitfalls lab reset");
  EXPECT_EQ(succeed("cat work/5-*/brighten/*.saved-*"), "firstsecond");
  EXPECT_EQ(read_text(root() / kOwnFile), starter_of(brighten()).at("brighten.cu"));
  expect_refusal("cd work && pitfalls lab reset", "name the exercise to reset");
}

TEST_F(Student, GetsAnExplanationButNotTheFix) {
  const ProcessResult result = shell(R"(cd work &&
      cp "$LABS"/*/brighten/also-wrong/one-block-more/* 5-*/brighten && mkdir "../a b" && TMPDIR="$PWD/../a b" pitfalls lab check brighten)");
  const Catalog catalog(labs_root().parent_path());
  const Pitfall& lesson = catalog.at("missing-bounds-check");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("brighten.cu:6: out-of-bounds"), HasSubstr(lesson.title),
                    HasSubstr("allocated at device_buffer.h:"),
                    Not(HasSubstr(lesson.fix.substr(0, 25))), Not(HasSubstr("Lesson"))));
  EXPECT_EQ(standing()["status"], "failed");
}

TEST_F(Student, PassesAndReadsTheLesson) {
  EXPECT_EQ(standing()["status"], "not-run");
  EXPECT_THAT(succeed(std::string("cd work && ") + kSolve + " && pitfalls lab check 5-*/brighten/"),
              AllOf(HasSubstr("passed"), HasSubstr("drops the remainder"),
                    HasSubstr("show truncated-grid")));
  EXPECT_THAT(succeed("cd work && pitfalls lab status"), HasSubstr("1 of 1 passed"));
  succeed(std::string("echo // >>") + kOwnFile);
  EXPECT_THAT(succeed("cd work && pitfalls lab status"),
              AllOf(HasSubstr("changed since"), HasSubstr("0 of 1 passed")));
}

TEST_F(Student, GainsNothingByEditingGivenFilesOrFlags) {
  const ProcessResult result = shell(R"(cd work/5-*/brighten &&
      cp "$LABS"/*/brighten/solution/brighten.cu brighten.h && cp brighten.h extra.cu &&
      printf '#ifndef FIXED\n#error the real header was used\n#endif\n' >brighten.cu &&
      echo -DFIXED >brighten.flags && NVCC_APPEND_FLAGS=-DFIXED pitfalls lab check)");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.out, AllOf(HasSubstr("#error the real header was used"),
                                HasSubstr("The check uses its own brighten.h")));
}

TEST_F(Student, IsNotFailedForAMissingFileOrCompiler) {
  const auto verdict = [&](const std::string& before) {
    const ProcessResult result = shell("cd work && " + before + " lab check --json");
    EXPECT_EQ(result.exit_code, 1);
    const nlohmann::json entry = nlohmann::json::parse(result.out).at(0);
    EXPECT_EQ(entry["exercise"], "brighten");
    EXPECT_EQ(entry["status"], "not-run");
    return entry["reason"].get<std::string>();
  };
  EXPECT_THAT(verdict("PATH=/nowhere " + shell_quoted(PITFALLS_EXECUTABLE)),
              HasSubstr("nvcc is not on PATH"));
  EXPECT_EQ(verdict("rm -r 5-* && pitfalls"), "brighten.cu is missing");
}

TEST_F(Student, GetsAVerdictInAReadOnlyFolder) {
  succeed(std::string("cd work && ") + kSolve + " && chmod -R a-w .");
  // Root writes anywhere until it gives that up.
  const std::string lab = std::string("cd work && ") +
                          (geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "") +
                          "pitfalls lab ";
  const ProcessResult result = shell(lab + "check --json");
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_THAT(result.out, HasSubstr(R"("status": "passed")"));
  EXPECT_THAT(result.err, AllOf(HasSubstr("not recorded"), HasSubstr("is read-only")));
  for (const char* command : {"reset brighten", "hint", "watch"}) {
    expect_refusal(lab + command, "is read-only; make it writable");
  }
  succeed("chmod u+w work/.pitfalls");
  expect_refusal(lab + "reset brighten", "brighten' is read-only");
  EXPECT_EQ(read_text(root() / kOwnFile), solution_of(brighten()).at("brighten.cu"));
  succeed("chmod -R u+w work");
}

TEST_F(Student, GetsOneMoreHintEachTime) {
  EXPECT_THAT(succeed("cd work && pitfalls lab hint"),
              AllOf(HasSubstr("1. Which"), Not(HasSubstr("2. "))));
  EXPECT_THAT(succeed("cd work && pitfalls lab hint brighten"),
              AllOf(HasSubstr("2. Work"), Not(HasSubstr("3. "))));
  succeed("cd work && pitfalls lab hint");
  EXPECT_THAT(succeed("cd work && pitfalls lab hint"), HasSubstr("hint 3 of 3"));
}

TEST_F(Student, SeesTheSolutionUnlessItIsWithheld) {
  EXPECT_EQ(succeed("cd work && pitfalls lab solution"), solution_of(brighten()).at("brighten.cu"));
  succeed("pitfalls lab init work --withhold-solutions && pitfalls lab init work");
  expect_refusal("cd work && pitfalls lab solution brighten", "withheld");
}

TEST_F(Student, IsWatchedFromOneExerciseToTheNext) {
  add_private_exercise();
  succeed("pitfalls lab init work --labs mine --only dim");
  const std::vector<std::pair<fs::path, std::string>> saves = {
      {kOwnFile, solution_of(brighten()).at("brighten.cu")},
      {"work/7-extra/dim/dim.cu", read_text(root() / "mine/extra/dim/solution/dim.cu")}};
  size_t saved = 0;
  Io io;
  io.on_output = [&](Stream, std::string_view text) {
    if (!contains(text, "Waiting for you to save")) return;
    write_text(root() / saves.at(saved).first, saves.at(saved).second);
    ++saved;
  };
  const ProcessResult result = shell("cd work && pitfalls lab watch", io);
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_THAT(
      replace_all(result.out, "\n", " "),
      testing::ContainsRegex("failed +brighten.*passed +brighten.*failed +dim.*passed +dim.*Done"));
}

TEST_F(Student, CanDoAPrivateExerciseWithoutItsSource) {
  add_private_exercise();
  succeed("pitfalls lab init work --labs mine --only extra");
  succeed("cd work && pitfalls lab solution dim >../answer.cu && ! grep -rq 'kBlockSize - 1' .");
  succeed("rm -r mine && mv work 'moved $here'");
  expect_refusal("cd moved* && pitfalls lab solution dim", "was not handed out");
  succeed("cd moved* && cp ../answer.cu 7-extra/dim/dim.cu && pitfalls lab check dim");
}

// The file-size limit kills it at the first byte that it writes.
TEST_F(Student, KeepsTheirProgressThroughAKillInMidWrite) {
  succeed("cd work && pitfalls lab hint");
  EXPECT_EQ(shell("cd work && ulimit -f 0 && pitfalls lab hint").exit_code, 128 + SIGXFSZ);
  EXPECT_EQ(standing()["hints_shown"], 1);
}

TEST_F(Student, IsToldWhatIsWrongWithTheCall) {
  expect_refusal("pitfalls lab check", "this is not a lab folder");
  expect_refusal("pitfalls lab", "name a command: init, watch");
  expect_refusal("touch file && pitfalls lab init file", "cannot make a lab folder at 'file'");
  expect_refusal("cd work && pitfalls lab check brigten", "did you mean 'brighten'?");
  expect_refusal("cd work && pitfalls lab check --seed -1", "--seed takes a whole number");
  expect_refusal("cd work && echo '{' >.pitfalls/progress.json && pitfalls lab status",
                 "progress.json' is damaged");
  expect_refusal(R"(cd work && echo '{"format":2}' >.pitfalls/progress.json && pitfalls lab hint)",
                 "from a later release");
  EXPECT_EQ(read_text(root() / "work/.pitfalls/progress.json"), "{\"format\":2}\n");
}

// The fixture is a folder as format 1 wrote it. Never edit it: add another for a later format.
TEST_F(Student, OpensAFolderOfFormat1) {
  fs::copy(FIXTURES "/folder-format-1", root() / "old", fs::copy_options::recursive);
  EXPECT_EQ(nlohmann::json::parse(succeed("cd old && pitfalls lab status --json")), R"([
    {"exercise":"brighten","lab":"launches-and-errors","status":"passed","changed":false,"hints_shown":2},
    {"exercise":"dim","lab":"extra","status":"failed","changed":false,"hints_shown":0}])"_json);
  expect_refusal("cd old && pitfalls lab solution dim", "withheld");
  succeed("cd old && cp 5-*/brighten/brighten.cu 7-extra/dim/dim.cu && pitfalls lab check");
}

}  // namespace
}  // namespace pitfalls
