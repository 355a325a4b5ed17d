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

// Parents come before their children. A process that ends meanwhile is simply left out.
std::vector<pid_t> descendants_of(pid_t root) {
  std::vector<pid_t> found = {root};
  for (size_t i = 0; i < found.size(); ++i) {
    std::error_code gone;
    for (fs::directory_iterator thread(fmt::format("/proc/{}/task", found[i]), gone), end;
         !gone && thread != end; thread.increment(gone)) {
      std::ifstream children(thread->path() / "children");
      for (pid_t child = 0; children >> child;) found.push_back(child);
    }
  }
  found.erase(found.begin());
  return found;
}

bool has_yet_to_exec(pid_t process) {
  constexpr unsigned kForkedWithoutExec = 0x40;
  std::string status;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), status, '\0');
  // The flags are the seventh field after the program's name, which may hold anything.
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  std::string skipped;
  for (int i = 0; i < 6; ++i) fields >> skipped;
  unsigned flags = 0;
  fields >> flags;
  return (flags & kForkedWithoutExec) != 0;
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

ProcessTree::Usage ProcessTree::usage() const {
  const std::vector<pid_t> processes = descendants_of(supervisor_);
  // Until then the command is a copy of us, and its memory is ours.
  if (processes.empty() || has_yet_to_exec(processes.front())) return {};
  std::uint64_t pages = 0;
  for (const pid_t process : processes) {
    std::uint64_t reserved = 0;
    std::uint64_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> reserved >> resident;
    pages += resident;
  }
  return {pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)), processes.size()};
}

void ProcessTree::kill_all() {
  // A process may fork between the listing and the signal, hence the loop.
  while (supervisor_ != 0 && waitpid(supervisor_, nullptr, WNOHANG) == 0) {
    for (const pid_t process : descendants_of(supervisor_)) kill(process, SIGKILL);
    poll(nullptr, 0, 1);
  }
  supervisor_ = 0;
}

}  // namespace pitfalls
