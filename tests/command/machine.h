#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "../error_of.h"
#include "catalog/data_root.h"
#include "toolchain/process.h"
#include "toolchain/temp_dir.h"

namespace pitfalls {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// A private folder to write files in.
class Files : public ::testing::Test {
 protected:
  [[nodiscard]] const fs::path& root() const { return root_.path(); }
  fs::path write(const fs::path& name, std::string_view text) const;
  void write_page(const std::string& id, const std::string& topic, int order,
                  const std::string& body = "") const;

 private:
  TempDir root_;
};

// A made-up machine for the real executable: the fakes/ as nvcc and CPU model, and no GPU.
// Every test also checks that the command left no temporary file.
class Machine : public Files {
 protected:
  Machine();
  void TearDown() override;

  void add_gpu(int architecture = 90) { environment["FAKE_GPU"] = std::to_string(architecture); }
  void add_sanitizer(const std::string& log);
  void remove_tool(const char* name) const { fs::remove(root() / "bin" / name); }

  // Both run in root(). The shell finds `pitfalls` on its PATH.
  ProcessResult shell(const std::string& line, const Io& io = {}) const;
  ProcessResult pitfalls(const std::vector<std::string>& arguments, const Io& io = {}) const;

  // The document of `pitfalls run --json ARGUMENTS`, after a check of the exit code against it.
  nlohmann::json run_as_json(std::vector<std::string> arguments) const;

  void expect_refusal(const std::vector<std::string>& arguments, const std::string& cause) const;

  // One line for each call of a fake tool.
  [[nodiscard]] std::vector<std::string> calls() const;

  std::map<std::string, std::string> environment;
};

// The same, with the project's real lessons.
class MachineWithLessons : public Machine {
 protected:
  MachineWithLessons() { environment["PITFALLS_DATA_DIR"] = data_root().string(); }
};

// A line of a fake program that reports as the CPU model does, in text and as a record. `line` is
// one of a.cu, or 0.
std::string model_reports(const std::string& severity, const std::string& kind, int line,
                          const std::string& message);

// Whether the process whose id stands in `text` still exists.
bool is_alive(const std::string& text);

}  // namespace pitfalls
