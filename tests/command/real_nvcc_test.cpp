#include "machine.h"
#include "toolchain/toolchain.h"

namespace pitfalls {
namespace {

// The real nvcc builds, and the fake GPU lets a program that makes no CUDA call run as it is.
class RealNvccTest : public MachineWithLessons {
 protected:
  RealNvccTest() {
    add_gpu(80);
    environment["FAKE_DRIVER_VERSION"] = "99000";
    environment["PATH"] = CUDA_COMPILER_FOLDER ":" + environment_variable("PATH");
    environment.erase("NVCC_PREPEND_FLAGS");
    environment.erase("NVCC_APPEND_FLAGS");
    remove_tool("pitfalls-cpu-build");
    const fs::path model = fs::path(PITFALLS_EXECUTABLE).replace_filename("pitfalls-cpu-build");
    if (!fs::exists(model)) return;
    fs::create_symlink(model, root() / "bin/pitfalls-cpu-build");
    backends.emplace_back("cpu");
  }

  void SetUp() override {
    ASSERT_TRUE(shell("command -v nvcc").succeeded()) << "the command needs nvcc on PATH";
  }

  std::vector<std::string> backends = {"gpu"};  // And the real CPU model, where it is built.
};

TEST_F(RealNvccTest, AwkwardNamesStayPlainText) {
  const std::string source = "a \"$b\" `c`/it's \"$HOME\", `d`.cu";
  write(source,
        "\xEF\xBB\xBF#include <cstdio>\r\n#include \"beside.h\"\r\n#include \"far.h\"\r\n"
        "int other();\r\n__global__ void kernel(int* out) { *out = 1; }\r\n"
        "int main() { std::printf(\"%d %s\", kBeside + kFar + other(), TEXT); }\r\n");
  write("a \"$b\" `c`/beside.h",
        "constexpr int kBeside = 1;\n__global__ void beside(int* out) { *out = 2; }");
  write("$inc,`e`/far.h", "constexpr int kFar = 20;");
  write("-other one.cpp", "int other() { return 300; }");
  for (const std::string& backend : backends) {
    const nlohmann::json result =
        run_as_json({source, "-other one.cpp", "-I$inc,`e`", R"(-DTEXT="$HOME, `f` \\ \"")",
                     "-lineinfo", "--backend", backend});
    EXPECT_EQ(result["stdout"], "321 $HOME, `f` \\ \"") << result;
  }
}

TEST_F(RealNvccTest, FindsACudaErrorUnderTheUsersOwnFileName) {
  write("$a.cu", "int host();\n__global__ void kernel() { host(); }\nint main() {}\n");
  const nlohmann::json result = run_as_json({"$a.cu"});
  EXPECT_EQ(result["verdict"], "build-failed");
  ASSERT_EQ(result["findings"].size(), 1U) << result;
  EXPECT_EQ(result["findings"][0]["file"], "$a.cu");
  EXPECT_EQ(result["findings"][0]["line"], 2);
  EXPECT_EQ(result["findings"][0]["pitfall"], "host-call-in-kernel");
}

TEST_F(RealNvccTest, SpeaksUpOnAWarningThatHidesWrongCodeAndKeepsTheVerdict) {
  write("a.cu", "__device__ int total;\nint main() {\n  total = 1;\n}\n");
  const nlohmann::json result = run_as_json({"a.cu"});
  EXPECT_EQ(result["verdict"], "ok");
  ASSERT_EQ(result["findings"].size(), 1U) << result;
  EXPECT_EQ(result["findings"][0]["pitfall"], "device-variable-on-host");
  EXPECT_EQ(result["findings"][0]["severity"], "warning");
}

TEST_F(RealNvccTest, AMissingHostFunctionFailsTheBuildButIsNoFinding) {
  write("a.cu", "int missing();\nint main() { return missing(); }\n");
  const nlohmann::json result = run_as_json({"a.cu", "--backend", backends.back()});
  EXPECT_EQ(result["verdict"], "build-failed");
  EXPECT_THAT(result["build_log"].get<std::string>(), HasSubstr("missing()"));
  EXPECT_EQ(result["findings"], nlohmann::json::array());
}

TEST_F(RealNvccTest, ToursAPair) {
  const std::string rest =
      "__global__ void k() {\n  // expect-error: must be configured\n  f();\n}\n";
  environment["PITFALLS_DATA_DIR"] = root().string();
  write_page("call", "founding", 1);
  write("samples/common/say.h", "#include <cstdio>\ninline void say() { std::puts(\"fine\"); }\n");
  write("expected_failures/call/broken.cu",
        "// build: nvcc broken.cu\n__global__ void f() {}\n" + rest);
  write(
      "samples/call/fixed.cu",
      "// build: nvcc fixed.cu\n#include \"../../samples/common/say.h\"\nint main() { say(); }\n");
  const ProcessResult result = pitfalls({"tour"});
  EXPECT_TRUE(result.succeeded()) << result.out;
  EXPECT_THAT(result.out, AllOf(HasSubstr("broken.cu(5): error:"), HasSubstr("fine")));
}

}  // namespace
}  // namespace pitfalls
