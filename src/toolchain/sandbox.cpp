#include "toolchain/sandbox.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <set>
#include <system_error>

#include "base/error.h"

namespace pitfalls {
namespace {

using Arguments = std::vector<std::string>;

// No distribution gives out these ids. Each job has its own, so that none can signal another or
// use up its processes.
constexpr unsigned kFirstUser = 60600;
constexpr unsigned kUserCount = 500;

constexpr std::uint64_t kMostFileBytes = std::uint64_t{64} << 20U;

constexpr const char* kSearchPaths[] = {"LD_LIBRARY_PATH", "LD_RUN_PATH", "LIBRARY_PATH",
                                        "CPLUS_INCLUDE_PATH"};

void append(Arguments& arguments, const Arguments& more) {
  arguments.insert(arguments.end(), more.begin(), more.end());
}

bool is_within_any(const fs::path& file, const std::vector<fs::path>& folders) {
  return std::any_of(folders.begin(), folders.end(),
                     [&](const fs::path& folder) { return is_within(file, folder); });
}

std::string required_program(const char* name, const char* package) {
  if (const std::optional<fs::path> program = find_program(name)) return program->string();
  throw NoSandbox(fmt::format("{} is not on PATH (apt: {})", name, package));
}

// Nobody can raise a limit that they are already under.
std::uint64_t at_most_ours(decltype(RLIMIT_NPROC) resource, std::uint64_t wanted) {
  rlimit ours{};
  getrlimit(resource, &ours);
  return std::min<std::uint64_t>(wanted, ours.rlim_max);
}

// All of a tool's prefix only where that is a compiler's: a wrapper in ~/bin must not open the home.
std::vector<fs::path> folders_of_tool(const fs::path& tool) {
  const fs::path folder = fs::canonical(tool).parent_path();
  const fs::path prefix = folder.parent_path();
  const bool is_compilers = fs::exists(prefix / "lib/gcc") || fs::exists(prefix / "lib64/gcc") ||
                            fs::exists(prefix / "conda-meta");
  return {tool.parent_path(), folder, is_compilers ? prefix : prefix / "lib"};
}

// Both as they are named and as they really are, with none inside another.
std::vector<fs::path> compiler_folders(const Toolchain& toolchain) {
  std::vector<fs::path> named = {"/usr",
                                 "/bin",
                                 "/lib",
                                 "/lib64",
                                 "/etc/alternatives",
                                 "/etc/ld.so.cache",
                                 toolchain.cuda_home};
  for (const char* tool : {"nvcc", "gcc", "g++", "as", "ld"}) {
    if (const std::optional<fs::path> program = find_program(tool)) {
      for (const fs::path& folder : folders_of_tool(*program)) named.push_back(folder);
    }
  }
  for (const char* variable : kSearchPaths) {
    for (const std::string& folder : search_path(variable)) named.emplace_back(folder);
  }
  if (toolchain.cpu_model) {
    named.push_back(toolchain.cpu_model->parent_path());
    Command ask;
    ask.arguments = {toolchain.cpu_model->string(), "--print-folders"};
    ask.environment["CUDA_HOME"] = toolchain.cuda_home.string();
    for (const std::string& folder : split_lines(run_process(ask).out)) named.emplace_back(folder);
  }

  std::set<fs::path> parents_first;
  for (const fs::path& folder : named) {
    std::error_code missing;
    const fs::path real = fs::canonical(folder, missing);
    if (missing || folder.is_relative() || real == "/") continue;
    parents_first.insert({real, folder.lexically_normal()});
  }
  std::vector<fs::path> folders;
  for (const fs::path& folder : parents_first) {
    if (!is_within_any(folder, folders)) folders.push_back(folder);
  }
  return folders;
}

// What bubblewrap says where it is denied the rights of a user namespace.
std::string with_apparmor_advice(const std::string& failure) {
  if (!contains(failure, "RTM_NEWADDR") && !contains(failure, "setting up uid map")) return failure;
  return failure +
         "; on Ubuntu 24.04 and later that is AppArmor, and this allows bubblewrap: `sudo apt "
         "install "
         "apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict "
         "/etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`";
}

}  // namespace

Sandbox::Cell::Cell(const Sandbox& sandbox) : sandbox_(sandbox) {
  static std::atomic<unsigned> cells{static_cast<unsigned>(getpid())};
  if (sandbox.isolation_ == Isolation::kNone || geteuid() != 0) return;
  user_ = kFirstUser + cells++ % kUserCount;
  hand_over(path(), fs::perms::group_read | fs::perms::group_exec);
}

// We stay the owner, and the job gets its rights as the group.
void Sandbox::Cell::hand_over(const fs::path& entry, fs::perms permissions) const {
  if (!user_) return;
  if (chown(entry.c_str(), 0, *user_) != 0) {
    throw NoSandbox(fmt::format("cannot give a folder to the user {}: {}", *user_,
                                std::generic_category().message(errno)));
  }
  fs::permissions(entry, permissions, fs::perm_options::add);
}

fs::path Sandbox::Cell::writable_folder(const char* name) const {
  fs::create_directory(path() / name);
  hand_over(path() / name, fs::perms::group_all);
  return path() / name;
}

fs::path Sandbox::Cell::writable_file(const char* name) const {
  fs::remove(path() / name);
  write_text(path() / name, "");
  hand_over(path() / name, fs::perms::group_read | fs::perms::group_write);
  return path() / name;
}

void Sandbox::Cell::put(const fs::path& file, std::string_view bytes) {
  write_text(file, bytes);
  fs::permissions(file, fs::perms::others_read | fs::perms::group_read, fs::perm_options::add);
}

Command Sandbox::Cell::confine(Command command, const std::vector<fs::path>& writable) const {
  // Whatever else is in our environment could be a secret, or could change the verdict.
  command.inherits = false;
  Arguments variables = {"PATH", "NVCC_CCBIN"};
  variables.insert(variables.end(), std::begin(kSearchPaths), std::end(kSearchPaths));
  for (const std::string& name : variables) {
    const std::string value = environment_variable(name.c_str());
    if (!value.empty()) command.environment.emplace(name, value);
  }
  if (sandbox_.isolation_ == Isolation::kNone) return command;

  const bool in_bubblewrap = sandbox_.isolation_ == Isolation::kBubblewrap;
  Arguments prefix;
  if (user_) {
    const std::string id = std::to_string(*user_);
    prefix = {required_program("setpriv", "util-linux"), "--reuid", id, "--regid", id};
    append(prefix, {"--clear-groups", "--no-new-privs", "--inh-caps=-all", "--"});
  }
  if (in_bubblewrap) {
    const Arguments walls = sandbox_.bubblewrap(path(), command.folder, writable);
    prefix.insert(sandbox_.mounts_as_root_ ? prefix.begin() : prefix.end(), walls.begin(),
                  walls.end());
  }
  append(prefix, {required_program("prlimit", "util-linux"),
                  fmt::format("--fsize={}", at_most_ours(RLIMIT_FSIZE, kMostFileBytes))});
  // Forks can outrun our own count. The kernel's is by user, so it needs a user of its own.
  if (user_ || in_bubblewrap) {
    prefix.push_back(
        fmt::format("--nproc={}", at_most_ours(RLIMIT_NPROC, 4 * command.limits.processes)));
  }
  prefix.emplace_back("--");
  command.arguments.insert(command.arguments.begin(), prefix.begin(), prefix.end());
  return command;
}

Sandbox::Sandbox(Isolation isolation, const Toolchain& toolchain,
                 const std::vector<fs::path>& secrets)
    : isolation_(isolation), shown_(compiler_folders(toolchain)) {
  for (const fs::path& secret : secrets) {
    const fs::path real = fs::weakly_canonical(fs::absolute(secret));
    if (fs::exists(real) && shows(real)) hidden_.push_back(real);
  }
  if (isolation == Isolation::kNone) return;
  const std::string why = why_unusable(toolchain);
  if (why.empty()) return;
  // Only root can mount compilers that lie in root's own home. It still gives up its rights.
  mounts_as_root_ = isolation == Isolation::kBubblewrap && geteuid() == 0;
  if (!mounts_as_root_ || !why_unusable(toolchain).empty()) throw NoSandbox(why);
}

bool Sandbox::shows(const fs::path& file) const {
  const fs::path real = fs::weakly_canonical(file);
  return is_within_any(real, shown_) && !is_within_any(real, hidden_);
}

std::string Sandbox::why_unusable(const Toolchain& toolchain) const {
  const Cell cell(*this);
  Command probe;
  probe.arguments = {"/bin/sh", "-c", R"("$0" --version && "$1" --print-folders)",
                     toolchain.nvcc.string(), toolchain.cpu_model.value_or("true").string()};
  probe.environment["CUDA_HOME"] = toolchain.cuda_home.string();
  probe.folder = cell.path();
  const ProcessResult result = run_process(cell.confine(probe, {}));
  return result.succeeded() ? "" : "a trial run failed: " + with_apparmor_advice(trim(result.err));
}

Arguments Sandbox::bubblewrap(const fs::path& cell, const fs::path& folder,
                              const std::vector<fs::path>& writable) const {
  Arguments walls = {required_program("bwrap", "bubblewrap"), "--die-with-parent"};
  append(walls, mounts_as_root_
                    ? Arguments{"--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts"}
                    : Arguments{"--unshare-all"});
  append(walls, {"--proc", "/proc", "--dev", "/dev"});
  const auto mount = [&](const char* how, const fs::path& entry) {
    // The folders that bubblewrap makes on its own account are closed to other users.
    if (!is_within_any(entry.parent_path(), shown_)) append(walls, {"--dir", entry.parent_path()});
    append(walls, {how, entry, entry});
  };
  for (const fs::path& entry : shown_) mount("--ro-bind", entry);
  for (const fs::path& entry : hidden_) {
    append(walls, fs::is_directory(entry) ? Arguments{"--tmpfs", entry, "--remount-ro", entry}
                                          : Arguments{"--ro-bind", "/dev/null", entry});
  }
  mount("--ro-bind", cell);
  for (const fs::path& entry : writable) append(walls, {"--bind", entry, entry});
  // Files in a tmpfs would be memory that no limit counts.
  append(walls, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder, "--"});
  return walls;
}

}  // namespace pitfalls
