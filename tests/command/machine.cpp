#include "machine.h"

#include <algorithm>
#include <csignal>

#include "toolchain/toolchain.h"

namespace pitfalls {

fs::path Files::write(const fs::path& name, std::string_view text) const {
  fs::path file = root() / name;
  fs::create_directories(file.parent_path());
  write_text(file, text);
  return file;
}

void Files::write_page(const std::string& id, const std::string& topic, int order,
                       const std::string& body) const {
  write("docs/pitfalls/" + id + ".md",
        fmt::format("---\ntitle: About {0}\ntopic: {1}\norder: {2}\ncause: Cause of {0}.\n"
                    "fix: Fix of {0}.\nhints: [Look.]\n---\n{3}",
                    id, topic, order, body));
}

Machine::Machine() {
  const fs::path bin = root() / "bin";
  fs::create_directory(bin);
  fs::create_directory(root() / "tmp");
  // A copy, because the command looks for the CPU model beside its own file.
  fs::copy_file(PITFALLS_EXECUTABLE, bin / "pitfalls");
  fs::copy_file(FAKE_TOOLS "/compiler", bin / "nvcc");
  fs::copy_file(FAKE_TOOLS "/compiler", bin / "pitfalls-cpu-build");
  write("calls", "");
  // Only what the fakes use, so that this machine's own CUDA tools stay out of sight.
  for (const char* tool : {"basename", "cat", "chmod", "head", "sed", "setsid", "sleep", "yes"}) {
    fs::create_symlink(fs::path(fs::exists(fs::path("/bin") / tool) ? "/bin" : "/usr/bin") / tool,
                       bin / tool);
  }
  environment = {
      {"PATH", bin.string()},
      {"LD_LIBRARY_PATH", FAKE_DRIVER_FOLDER ":" + environment_variable("LD_LIBRARY_PATH")},
      {"TMPDIR", (root() / "tmp").string()},
      {"PITFALLS_DATA_DIR", root().string()},
      {"FAKE_CALLS", (root() / "calls").string()},
      {"NVCC_PREPEND_FLAGS", ""},
      {"NVCC_APPEND_FLAGS", ""},
      {"NO_COLOR", ""},
      {"TERM", "xterm"}};
}

void Machine::TearDown() { EXPECT_TRUE(fs::is_empty(root() / "tmp")); }

void Machine::add_sanitizer(const std::string& log) {
  fs::copy_file(FAKE_TOOLS "/compute-sanitizer", root() / "bin/compute-sanitizer",
                fs::copy_options::skip_existing);
  environment["FAKE_SANITIZER_LOG"] = log;
}

ProcessResult Machine::shell(const std::string& line, const Io& io) const {
  return run_process({{"/bin/sh", "-c", line}, root(), environment, {600, 4096, 65536}, io});
}

ProcessResult Machine::pitfalls(const std::vector<std::string>& arguments, const Io& io) const {
  Command command = {arguments, root(), environment, {600, 4096, 65536}, io};
  command.arguments.insert(command.arguments.begin(), (root() / "bin/pitfalls").string());
  return run_process(command);
}

nlohmann::json Machine::run_as_json(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"run", "--json"});
  const ProcessResult result = pitfalls(arguments);
  EXPECT_EQ(result.err, "");
  nlohmann::json document = nlohmann::json::parse(result.out);
  EXPECT_EQ(result.exit_code, document["verdict"] == "ok" ? 0 : 1);
  return document;
}

void Machine::expect_refusal(const std::vector<std::string>& arguments,
                             const std::string& cause) const {
  const ProcessResult result = pitfalls(arguments);
  EXPECT_EQ(result.exit_code, 2) << cause;
  EXPECT_EQ(result.out, "") << cause;
  EXPECT_THAT(split_lines(result.err), ElementsAre(HasSubstr(cause)));
}

std::vector<std::string> Machine::calls() const { return split_lines(read_text(root() / "calls")); }

std::string model_reports(const std::string& severity, const std::string& kind, int line,
                          const std::string& message) {
  const nlohmann::json record = {
      {"severity", severity}, {"kind", kind},       {"file", line == 0 ? "" : "a.cu"},
      {"line", line},         {"message", message}, {"details", nlohmann::json::array()}};
  std::string commands =
      fmt::format("//run: echo '{}' >>\"$PITFALLS_CPU_MODEL_JSON\"\n", record.dump());
  if (severity == "progress") return commands;
  const std::string place = line == 0 ? "" : fmt::format("a.cu:{}: ", line);
  return commands +
         fmt::format("//run: echo 'CPU model: {}: {}{}{}' >>\"$PITFALLS_CPU_MODEL_LOG\"\n",
                     severity, place, kind.empty() ? "" : kind + ": ", message);
}

bool is_alive(const std::string& text) { return kill(std::stoi(text), 0) == 0; }

}  // namespace pitfalls
