#include "cpu_model/system/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace cuda_model {
namespace {

constexpr int kCouldNotStart = 127;

// Returns 0 or an error number.
int start(const Command& command, const posix_spawn_file_actions_t* actions, pid_t& child) {
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  return posix_spawnp(&child, words[0], actions, nullptr, words.data(), environ);
}

int wait_for(pid_t child) {
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

Outcome not_started(const Command& command, int error) {
  return {kCouldNotStart, "cannot run " + command[0] + ": " + std::strerror(error) + "\n"};
}

}  // namespace

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

int run(const Command& command) {
  pid_t child = 0;
  const int error = start(command, nullptr, child);
  if (error == 0) return wait_for(child);
  std::fputs(not_started(command, error).output.c_str(), stderr);
  return kCouldNotStart;
}

Outcome capture(const Command& command) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return not_started(command, errno);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
  pid_t child = 0;
  const int error = start(command, &actions, child);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  Outcome outcome;
  char buffer[4096];
  for (ssize_t count = 0; (count = TEMP_FAILURE_RETRY(read(ends[0], buffer, sizeof buffer))) > 0;) {
    outcome.output.append(buffer, count);
  }
  close(ends[0]);
  if (error != 0) return not_started(command, error);
  outcome.status = wait_for(child);
  return outcome;
}

}  // namespace cuda_model
