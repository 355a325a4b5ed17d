// The real driver, on what the conformance set cannot hold: programs that the model refuses, and
// files as editors save them.
#include <gmock/gmock.h>

#include "cpu_model/build/system.h"

namespace cpu_model {
namespace {

class Build : public testing::Test {
 protected:
  // What building the source printed, or what running it printed to standard error.
  std::string build(const std::string& source) {
    write_file(scratch_.file("my program.cu"), source);
    built_ = run_tool({CPU_BUILD, scratch_.file("my program.cu"), "-o", scratch_.file("program")},
                      scratch_.file("log"));
    return read_file(scratch_.file("log"));
  }
  std::string run() {
    run_tool({scratch_.file("program")}, scratch_.file("log"));
    return read_file(scratch_.file("log"));
  }
  void expect_refused(const std::string& source, const std::string& feature) {
    const std::string output = build(source);
    EXPECT_FALSE(built_);
    EXPECT_THAT(output, testing::StartsWith("CPU model: unsupported: " + feature));
    EXPECT_EQ(output.find('\n'), output.size() - 1) << output;
  }

  ScratchFolder scratch_;
  bool built_ = false;
};

TEST_F(Build, NamesEachUnsupportedFeatureInOneLine) {
  expect_refused("#include <cub/cub.cuh>\nint main() {}", "CUB");
  expect_refused(
      "#include <thrust/device_vector.h>\nint main() { thrust::device_vector<int> v(1); }",
      "Thrust's device back end");
  expect_refused("__global__ void k() { asm(\"exit;\"); }\nint main() {}", "inline PTX");
  expect_refused(
      "extern \"C\" int cublasCreate_v2(void*);\nint main() { return cublasCreate_v2(0); }",
      "cuBLAS");
  expect_refused("int main() { cudaGraph_t graph; cudaGraphCreate(&graph, 0); }", "CUDA graphs");
  expect_refused(
      "#include <cooperative_groups.h>\n__global__ void k() { "
      "cooperative_groups::this_grid().sync(); }\nint main() {}",
      "grid-wide synchronization");
}

TEST_F(Build, SeesTheReadOfAStructThatIsPassedByValue) {
  ASSERT_EQ(build(R"(struct Point { double x, y; };
__device__ double far(Point a, Point b) { return asin(sqrt(sin(a.x - b.x) * cos(a.y) * cos(b.y))); }
__global__ void k(const Point* points, double* out) { *out = far(points[0], points[1]); }
int main() {
  Point* points; double* out;
  cudaMalloc(&points, sizeof(Point)); cudaMemset(points, 0, sizeof(Point)); cudaMalloc(&out, 8);
  k<<<1, 1>>>(points, out);
})"),
            "");
  EXPECT_THAT(run(), testing::HasSubstr("out-of-bounds: read of"));
}

TEST_F(Build, ReportsTheSameLinesOnEveryRunOfAWindowsFile) {
  ASSERT_EQ(build("\xEF\xBB\xBF#define LAUNCH(k) \\\r\n  k<<<3, 2>>>(total)\r\n"
                  "__global__ void add(int* total) {\r\n  const int seen = *total;\r\n  *total = "
                  "seen + 1;\r\n}\r\n"
                  "int main() {\r\n  int* total;\r\n  cudaMalloc(&total, 4);\r\n  "
                  "cudaMemset(total, 0, 4);\r\n"
                  "  LAUNCH(add);\r\n  return cudaFree(total);\r\n}\r\n"),
            "");
  const std::string first = run();
  EXPECT_THAT(first,
              testing::ContainsRegex("error: .*my program.cu:4: race: read of global memory.*\n"
                                     "    by thread .1,0,0. of block .0,0,0. in kernel add\n"
                                     "    earlier write at .*my program.cu:5 by thread .0,0,0."));
  EXPECT_EQ(run(), first);
}

}  // namespace
}  // namespace cpu_model
