#include "machine.h"

namespace pitfalls {
namespace {

class LessonTest : public Machine {
 protected:
  LessonTest() {
    write_page("no-nvcc", "setup", 2, "Install it.");
    write_page("bad-call", "founding", 1,
               "# A bad call\n<!-- region: diff -->\n```diff\n-old\n```\n<!-- end -->\n");
    write("samples/bad-call/fixed.cu", "");
    remove_tool("nvcc");  // Reading needs none.
  }
};

TEST_F(LessonTest, ListsAsJson) {
  EXPECT_EQ(nlohmann::json::parse(pitfalls({"list", "--json"}).out), nlohmann::json::parse(R"([
      {"id": "bad-call", "title": "About bad-call", "topic": "founding", "kind": "pair"},
      {"id": "no-nvcc", "title": "About no-nvcc", "topic": "setup", "kind": "note"}])"));
}

TEST_F(LessonTest, ListsByTopic) {
  EXPECT_THAT(
      pitfalls({"list"}).out,
      HasSubstr("founding\n  bad-call  About bad-call\n\nsetup\n  no-nvcc   About no-nvcc"));
}

TEST_F(LessonTest, ShowsALessonUnderOneTitle) {
  EXPECT_EQ(pitfalls({"show", "no-nvcc"}).out, "About no-nvcc\n=============\n\nInstall it.\n");
  EXPECT_EQ(pitfalls({"show", "bad-call"}).out,
            "A bad call\n==========\n\n    -old\n\n"
            "Watch it fail, and then work: `pitfalls tour bad-call`\n");
}

TEST_F(LessonTest, HintsUseTheNameThatWasTyped) {
  EXPECT_THAT(shell("bin/pitfalls list").out, HasSubstr("`bin/pitfalls show ID`"));
}

TEST_F(LessonTest, HintsCanBeTypedWhereTheCommandIsNotOnPath) {
  const fs::path moved = root() / "my tools/pitfalls";
  fs::create_directory(moved.parent_path());
  fs::rename(root() / "bin/pitfalls", moved);
  EXPECT_THAT(shell(R"("$PWD/my tools/pitfalls" list)").out,
              HasSubstr("`'" + moved.string() + "' show ID`"));
}

TEST_F(LessonTest, ColoursOnlyATerminalAndNeverWithNoColor) {
  Io terminal;
  terminal.terminal_output = true;
  EXPECT_THAT(pitfalls({"show", "bad-call"}, terminal).out, HasSubstr("\033[31m-old"));
  EXPECT_THAT(pitfalls({"list", "--json"}, terminal).out, Not(HasSubstr("\033")));
  environment["NO_COLOR"] = "1";
  EXPECT_THAT(pitfalls({"show", "bad-call"}, terminal).out, Not(HasSubstr("\033")));
}

TEST_F(LessonTest, PrintsHelpAndVersion) {
  const ProcessResult help = pitfalls({"--help"});
  EXPECT_TRUE(help.succeeded());
  EXPECT_THAT(help.out, AllOf(HasSubstr("tour"), HasSubstr("list"), HasSubstr("run")));
  EXPECT_THAT(pitfalls({"run", "--help"}).out, HasSubstr("--max-memory"));
  EXPECT_THAT(pitfalls({"--version"}).out, ::testing::MatchesRegex("pitfalls [0-9.]+\n"));
}

TEST_F(LessonTest, WrongUsageGetsOneLine) {
  expect_refusal({}, "name a command");
  expect_refusal({"lst"}, "lst");
  expect_refusal({"show"}, "ID is required");
  expect_refusal({"list", "--jsno"}, "--jsno");
  expect_refusal({"show", "bad\ncal"}, "did you mean 'bad-call'?");
  environment["PITFALLS_DATA_DIR"] = "nowhere";
  expect_refusal({"list"}, "nowhere/docs/pitfalls");
}

TEST_F(LessonTest, AFullDiskIsAnError) {
  const ProcessResult result = shell("pitfalls list >/dev/full");
  EXPECT_EQ(result.exit_code, 2);
  EXPECT_THAT(result.err, HasSubstr("No space left"));
}

}  // namespace
}  // namespace pitfalls
