#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// The model needs no library but Boost.Context, so it cannot share the command's process code.
namespace cpu_model {

// Empty if the file cannot be read.
std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const std::string& text);

std::optional<std::filesystem::path> find_on_path(const std::string& program);

// Runs the command with its output in `log`, and returns whether it succeeded.
bool run_tool(const std::vector<std::string>& command, const std::filesystem::path& log);

class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string file(const std::string& name) const { return path_ + "/" + name; }

 private:
  std::string path_;
};

}  // namespace cpu_model
