#include "toolchain/process.h"

#include <csignal>

#include <fcntl.h>

#include "machine.h"
#include "toolchain/descriptor.h"
#include "toolchain/process_tree.h"
#include "toolchain/stopwatch.h"

namespace pitfalls {
namespace {

ProcessResult run_script(const std::string& script, const Limits& limits = {}, const Io& io = {}) {
  return run_process({{"/bin/sh", "-c", script}, "/", {{"GREETING", "hi"}}, limits, io});
}

TEST(ProcessTest, KeepsTheStreamsApartAndTheExitCode) {
  const ProcessResult result = run_script("echo $GREETING; pwd >&2; exit 7");
  EXPECT_EQ(result.out, "hi\n");
  EXPECT_EQ(result.err, "/\n");
  EXPECT_EQ(result.exit_code, 7);
}

TEST(ProcessTest, ReportsASignalAsAShellDoes) {
  const ProcessResult result = run_script("kill -SEGV $$");
  EXPECT_EQ(result.signal, SIGSEGV);
  EXPECT_EQ(result.exit_code, 139);
}

TEST(ProcessTest, NamesWhatCannotStart) {
  Command command;
  command.arguments = {"/no/such/tool"};
  EXPECT_EQ(error_of([&] { run_process(command); }),
            "cannot start '/no/such/tool': No such file or directory");
}

TEST(ProcessTest, EndsAnOrphanThatLeftTheSession) {
  const ProcessResult result = run_script("echo $(setsid sh -c 'sleep 600 >/dev/null & echo $!')");
  EXPECT_TRUE(result.succeeded());
  EXPECT_FALSE(is_alive(result.out));
}

TEST(ProcessTest, StopsAtTheTimeLimit) {
  const ProcessResult result = run_script("trap '' TERM; sleep 600", {0.1, 4096, 1});
  EXPECT_EQ(result.exceeded, Limit::kTime);
  EXPECT_EQ(result.exit_code, std::nullopt);
}

Limits cpu_limit(double seconds) { return {seconds, 4096, 1, 64, Timing::kCpu}; }

TEST(ProcessTest, CountsTheCpuTimeOfChildrenThatHaveEnded) {
  // Each child uses a small part of the limit, and their parent hardly any.
  const ProcessResult result = run_script(
      "while :; do sh -c 'i=0; while [ $i -lt 9000 ]; do i=$((i+1)); done'; done", cpu_limit(0.3));
  EXPECT_EQ(result.exceeded, Limit::kTime);
  EXPECT_EQ(result.overtime, Overtime::kRunning);
}

TEST(ProcessTest, TellsASleeperFromAStoppedProcess) {
  for (const auto& [script, overtime] :
       {std::pair("sleep 600", Overtime::kAsleep), std::pair("kill -STOP $$", Overtime::kHeld)}) {
    const ProcessResult result = run_script(script, cpu_limit(0.1));
    EXPECT_EQ(result.exceeded, Limit::kTime);
    EXPECT_EQ(result.overtime, overtime);
    EXPECT_THAT(describe_excess(result, cpu_limit(0.1)), testing::HasSubstr("waited for 0.3 s"));
  }
}

TEST(ProcessTest, EndsWhenItsSupervisorIsKilled) {
  EXPECT_EQ(run_script("kill -9 $PPID; exec sleep 600", {600, 4096, 1}).signal, SIGKILL);
}

// How many looks, `gap` seconds apart, it takes to use up a limit of 10 s.
std::pair<int, Overtime> looks_until_overtime(double gap, ProcessTree::Activity activity,
                                              double cpu_share) {
  Stopwatch stopwatch(cpu_limit(10));
  for (int looks = 1;; ++looks) {
    const auto overtime = stopwatch.look(gap, {0, 1, looks * gap * cpu_share, activity});
    if (overtime) return {looks, *overtime};
  }
}

TEST(StopwatchTest, AllowsMoreForWaitingAndMuchMoreForALoadedMachine) {
  using Activity = ProcessTree::Activity;
  EXPECT_EQ(looks_until_overtime(0.25, Activity::kRunning, 1), std::pair(41, Overtime::kRunning));
  EXPECT_EQ(looks_until_overtime(0.25, Activity::kRunning, 0.0625),
            std::pair(641, Overtime::kRunning));
  EXPECT_EQ(looks_until_overtime(0.25, Activity::kAsleep, 0), std::pair(121, Overtime::kAsleep));
  EXPECT_EQ(looks_until_overtime(0.25, Activity::kRunning, 0), std::pair(1201, Overtime::kStarved));
}

TEST(StopwatchTest, DoesNotCountOurOwnSuspension) {
  const ProcessTree::Usage stopped = {0, 1, 1, ProcessTree::Activity::kHeld};
  EXPECT_EQ(Stopwatch(cpu_limit(10)).look(86'400, stopped), std::nullopt);
  EXPECT_EQ(Stopwatch({10, 1, 1}).look(11, stopped), Overtime::kRunning);
}

TEST(ProcessTest, CountsTheMemoryOfGrandchildren) {
  // tail holds its unfinished line, of 64 MB, for as long as the pipe stays open.
  const ProcessResult result =
      run_script("(head -c 64000000 /dev/zero; sleep 600) | tail -n 1", {300, 32, 1});
  EXPECT_EQ(result.exceeded, Limit::kMemory);
}

TEST(ProcessTest, DoesNotBlameAKillOnOurOwnMemory) {
  const std::string ballast(size_t{128} << 20U, 'x');
  const ProcessResult result = run_script("kill -KILL $$", {300, 32, 1});
  EXPECT_EQ(result.exceeded, std::nullopt) << ballast.back();
  EXPECT_EQ(result.signal, SIGKILL);
}

TEST(ProcessTest, DoesNotCountOurOwnMemory) {
  const std::string ballast(size_t{128} << 20U, 'x');
  const Descriptor null(open("/dev/null", O_RDWR | O_CLOEXEC), "/dev/null");
  ProcessTree tree(
      {{"/bin/sleep", "600"}, {}, "", {null.get(), null.get(), null.get()}, null.get(), true});
  ProcessTree::Usage usage;
  while (usage.processes == 0) usage = tree.usage();
  EXPECT_LT(usage.resident_bytes, ballast.size() / 2);
}

TEST(ProcessTest, KeepsOutputUpToTheLimit) {
  EXPECT_TRUE(run_script("head -c 204800 /dev/zero", {300, 4096, 200}).succeeded());
  const ProcessResult flood = run_script("yes", {300, 4096, 200});
  EXPECT_EQ(flood.exceeded, Limit::kOutput);
  EXPECT_EQ(flood.out.size(), 204800U);
}

TEST(ProcessTest, OffersATerminalThatChangesNoByte) {
  Io io;
  io.terminal_output = true;
  EXPECT_EQ(run_script("test -t 1 && echo yes", {}, io).out, "yes\n");
}

}  // namespace
}  // namespace pitfalls
