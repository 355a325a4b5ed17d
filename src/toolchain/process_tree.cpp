#include "toolchain/process_tree.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>

#include "base/error.h"

namespace pitfalls {
namespace {

// Their folders in /proc. A process that ends meanwhile has none.
std::vector<fs::path> threads_of(pid_t process) {
  std::vector<fs::path> threads;
  std::error_code gone;
  for (fs::directory_iterator thread(fmt::format("/proc/{}/task", process), gone), end;
       !gone && thread != end; thread.increment(gone)) {
    threads.push_back(thread->path());
  }
  return threads;
}

// Parents come before their children. A process that ends meanwhile is simply left out.
std::vector<pid_t> descendants_of(pid_t root) {
  std::vector<pid_t> found = {root};
  for (size_t i = 0; i < found.size(); ++i) {
    for (const fs::path& thread : threads_of(found[i])) {
      std::ifstream children(thread / "children");
      for (pid_t child = 0; children >> child;) found.push_back(child);
    }
  }
  found.erase(found.begin());
  return found;
}

// From the file `stat` of a process or thread, which proc(5) describes.
struct ProcStat {
  char state = 'X';
  bool has_yet_to_exec = false;
  std::uint64_t own_ticks = 0;
  std::uint64_t reaped_ticks = 0;  // Of the children that it has waited for.
};

ProcStat stat_in(const fs::path& folder) {
  constexpr std::uint64_t kForkedWithoutExec = 0x40;
  std::string text;
  std::getline(std::ifstream(folder / "stat"), text, '\0');
  // The state follows the program's name, which may hold anything.
  std::istringstream fields(text.substr(text.rfind(')') + 1));
  ProcStat stat;
  fields >> stat.state;
  std::array<std::int64_t, 14> numbers{};
  for (std::int64_t& number : numbers) fields >> number;
  stat.has_yet_to_exec = (numbers[5] & kForkedWithoutExec) != 0;
  stat.own_ticks = numbers[10] + numbers[11];
  stat.reaped_ticks = numbers[12] + numbers[13];
  return stat;
}

ProcStat stat_of(pid_t process) { return stat_in(fmt::format("/proc/{}", process)); }

ProcessTree::Activity activity_of(pid_t process) {
  using Activity = ProcessTree::Activity;
  Activity busiest = Activity::kAsleep;
  for (const fs::path& thread : threads_of(process)) {
    const char state = stat_in(thread).state;
    if (state == 'R') return Activity::kRunning;
    if (state == 'T' || state == 't' || state == 'D') busiest = Activity::kHeld;
  }
  return busiest;
}

// A process begins as a copy of us, so a peak that is no higher than ours may be ours.
std::uint64_t peak_beyond_our_own(const rusage& used) {
  constexpr std::int64_t kRoundingKib = 4096;  // The kernel counts pages in batches.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  if (used.ru_maxrss <= own.ru_maxrss + kRoundingKib) return 0;
  return static_cast<std::uint64_t>(used.ru_maxrss) << 10U;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

// The rest of this namespace runs after a fork from a process with threads: system calls only.

volatile std::sig_atomic_t supervised_command = 0;

void kill_supervised_group(int /*signal*/) { kill(-supervised_command, SIGKILL); }

void tell(int channel, const ProcessTree::Outcome& outcome) {
  if (write(channel, &outcome, sizeof outcome) < 0) _exit(1);
}

// Another thread may have a stream open, and streams do not close on exec.
void close_other_files_on_exec() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const auto end = static_cast<int>(std::min<rlim_t>(files.rlim_cur, 1U << 14U));
  for (int file = STDERR_FILENO + 1; file < end; ++file) fcntl(file, F_SETFD, FD_CLOEXEC);
}

[[noreturn]] void become_command(const ProcessTree::Launch& launch, char** arguments,
                                 char** environment) {
  // In a session of its own it may read our terminal, yet Ctrl-C comes to us alone.
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core_file = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core_file);
  dup2(launch.streams[0], STDIN_FILENO);
  dup2(launch.streams[1], STDOUT_FILENO);
  dup2(launch.streams[2], STDERR_FILENO);
  if (!launch.inherits_files) close_other_files_on_exec();
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) {
    execve(arguments[0], arguments, environment);
  }
  tell(launch.outcome, {0, errno});
  _exit(127);
}

[[noreturn]] void supervise(const ProcessTree::Launch& launch, char** arguments,
                            char** environment) {
  setpgid(0, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  (void)std::signal(SIGCHLD, SIG_DFL);  // Were it ignored, wait() would give no status.
  const pid_t command = fork();
  if (command == 0) become_command(launch, arguments, environment);
  if (command < 0) {
    tell(launch.outcome, {0, errno});
    _exit(1);
  }
  // Even if our owner dies of SIGKILL, an endless loop should not stay behind.
  supervised_command = command;
  (void)std::signal(SIGTERM, kill_supervised_group);
  prctl(PR_SET_PDEATHSIG, SIGTERM);

  while (true) {
    int status = 0;
    const pid_t ended = wait(&status);
    if (ended == command) tell(launch.outcome, {status, 0});
    if (ended < 0 && errno != EINTR) _exit(0);
  }
}

}  // namespace

ProcessTree::ProcessTree(Launch launch) {
  // Without this list we could neither limit the command nor stop it.
  require_readable("/proc/thread-self/children");
  std::vector<char*> arguments = null_terminated(launch.arguments);
  std::vector<char*> environment = null_terminated(launch.environment);
  const pid_t child = fork();
  if (child == 0) supervise(launch, arguments.data(), environment.data());
  if (child < 0) {
    throw Error("cannot start '{}': {}", launch.arguments.front(),
                std::generic_category().message(errno));
  }
  supervisor_ = child;
}

ProcessTree::Usage ProcessTree::usage() {
  // Parents are read before their children, so a child that ends meanwhile is not counted twice.
  std::uint64_t ticks = stat_of(supervisor_).reaped_ticks;
  const std::vector<pid_t> processes = descendants_of(supervisor_);
  if (processes.empty()) return {};
  if (command_ == 0) command_ = processes.front();
  // Until then the command is a copy of us, and its memory is ours.
  if (stat_of(processes.front()).has_yet_to_exec) return {};
  std::uint64_t pages = 0;
  Activity busiest = Activity::kAsleep;
  for (const pid_t process : processes) {
    std::uint64_t reserved = 0;
    std::uint64_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> reserved >> resident;
    pages += resident;
    const ProcStat stat = stat_of(process);
    ticks += stat.own_ticks + stat.reaped_ticks;
    if (busiest != Activity::kRunning) busiest = std::max(busiest, activity_of(process));
  }
  return {pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)), processes.size(),
          static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)), busiest};
}

bool ProcessTree::has_lost_supervisor() const {
  siginfo_t ended{};
  return waitid(P_PID, supervisor_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0;
}

void ProcessTree::kill_all() {
  if (supervisor_ == 0) return;
  int status = 0;
  rusage used{};
  // A process may fork between the listing and the signal, hence the loop.
  while (wait4(supervisor_, &status, WNOHANG, &used) == 0) {
    for (const pid_t process : descendants_of(supervisor_)) kill(process, SIGKILL);
    kill(supervisor_, SIGCONT);  // A stopped supervisor would never end.
    poll(nullptr, 0, 1);
  }
  // The children of a supervisor that was killed can no longer be listed.
  if (WIFSIGNALED(status) && command_ != 0) kill(-command_, SIGKILL);
  peak_bytes_ = peak_beyond_our_own(used);
  supervisor_ = 0;
}

}  // namespace pitfalls
