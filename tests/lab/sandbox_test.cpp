#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <fstream>

#include "base/shell.h"
#include "desk.h"
#include "toolchain/descriptor.h"

namespace pitfalls {
namespace {

class InSandbox : public Needing<Isolation::kBubblewrap, Desk> {
 protected:
  // `script` runs in a folder that it may write to.
  static ProcessResult confined(const std::string& script, const Limits& limits = {}) {
    static const Sandbox sandbox(Isolation::kBubblewrap, find_toolchain(GpuSearch::kSkip),
                                 {"/usr/share"});
    const Sandbox::Cell cell(sandbox);
    const fs::path folder = cell.writable_folder("work");
    return run_process(
        cell.confine({{"/bin/bash", "-c", script}, folder, {}, limits, {}}, {folder}));
  }
};

// The compilers on PATH are scripts in the bin folder of a home.
class WrappedCompilers : public Desk {
 protected:
  WrappedCompilers() {
    fs::create_directory(root() / "bin");
    for (const char* tool : {"nvcc", "gcc", "g++", "as", "ld"}) {
      const fs::path wrapper = root() / "bin" / tool;
      write_text(wrapper,
                 "#!/bin/sh\nexec " + shell_quoted(find_program(tool).value_or("")) + " \"$@\"\n");
      fs::permissions(wrapper, fs::perms::owner_all);
    }
    setenv("PATH", ((root() / "bin:").string() + path_).c_str(), 1);
  }
  ~WrappedCompilers() override { setenv("PATH", path_.c_str(), 1); }

  const Toolchain unwrapped = find_toolchain(GpuSearch::kSkip);

 private:
  std::string path_ = environment_variable("PATH");
};

TEST_F(WrappedCompilers, ASandboxShowsTheirToolkitAndNotTheHome) {
  const Toolchain toolchain = find_toolchain(GpuSearch::kSkip);
  ASSERT_EQ(toolchain.nvcc, root() / "bin/nvcc");
  EXPECT_EQ(toolchain.cuda_home, unwrapped.cuda_home);
  const Sandbox sandbox(Isolation::kNone, toolchain, {});
  EXPECT_TRUE(sandbox.shows(toolchain.nvcc));
  EXPECT_TRUE(sandbox.shows(unwrapped.cuda_home / "bin/ptxas"));
  EXPECT_FALSE(sandbox.shows(root() / "grades.csv"));
}

TEST_F(InSandbox, AJobHasNoRightsAndNoSecrets) {
  setenv("COURSE_SECRET", "1", 1);
  EXPECT_NE(confined("id -u").out, "0\n");
  EXPECT_EQ(confined("grep -c '^CapEff:.0*$' /proc/self/status").out, "1\n");
  EXPECT_THAT(confined("env").out, AllOf(HasSubstr("PATH="), Not(HasSubstr("COURSE_SECRET"))));
  EXPECT_TRUE(confined("test -e /usr/bin/env").succeeded());
  for (const fs::path& secret : {labs_root(), root(), entries_of("/usr/share").at(0)}) {
    EXPECT_EQ(confined("test -e " + shell_quoted(secret)).exit_code, 1) << secret;
  }
}

TEST_F(InSandbox, AJobGetsNoFileThatWeHaveOpen) {
  const std::ofstream grades(root() / "grades");
  EXPECT_THAT(succeed("ls -l /proc/self/fd"), HasSubstr("/grades"));
  EXPECT_THAT(confined("ls -l /proc/self/fd").out,
              AllOf(HasSubstr("pipe:"), Not(HasSubstr("/grades"))));
}

TEST_F(InSandbox, AJobWritesOnlyInItsFolder) {
  EXPECT_TRUE(confined("echo >here").succeeded());
  for (const char* file : {"../there", "/there", "/tmp/there", "/dev/shm/there", "/usr/there"}) {
    EXPECT_EQ(confined(std::string("echo >") + file).exit_code, 1) << file;
  }
  EXPECT_EQ(confined("truncate -s 1G large").exit_code, 128 + SIGXFSZ);
}

TEST_F(InSandbox, AJobCannotReachEvenOurOwnListener) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "a socket");
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.get(), 2), 0);
  getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  const std::string connect = ": </dev/tcp/127.0.0.1/" + std::to_string(ntohs(address.sin_port));
  succeed("bash -c " + shell_quoted(connect));
  EXPECT_EQ(confined(connect).exit_code, 1);
}

TEST_F(InSandbox, LimitsStillHold) {
  EXPECT_EQ(confined("sleep 600", {0.5, 4096, 64, 64}).exceeded, Limit::kTime);
  EXPECT_EQ(confined("for i in {1..30}; do sleep 600 & done; wait", {60, 4096, 64, 16}).exceeded,
            Limit::kProcesses);
  EXPECT_EQ(confined("ulimit -u", {60, 4096, 64, 16}).out, "64\n");
}

TEST_F(InSandbox, VerdictsAreTheSameAsOutside) {
  const Exercise& exercise = brighten();
  const Answer overrun = read_answer(exercise, exercise.folder / "also-wrong/one-block-more");
  JudgeSettings settings;
  const Judgement outside = Judge(own_course(), settings).check(exercise, overrun);
  ASSERT_THAT(outside.log, HasSubstr("brighten.cu:6: out-of-bounds"));
  settings.isolation = Isolation::kBubblewrap;
  Judge inside(own_course(), settings);
  EXPECT_EQ(inside.check(exercise, overrun).log, outside.log);
  EXPECT_EQ(inside.check(exercise, solution_of(exercise)).status, Status::kPassed);
  EXPECT_THAT(inside
                  .check(exercise, {{"brighten.cu",
                                     read_text(FIXTURES "/cheats/kernel-copies-host-answer.cu")}})
                  .reason,
              HasSubstr("must come from a kernel"));
}

}  // namespace
}  // namespace pitfalls
