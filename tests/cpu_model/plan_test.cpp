#include "cpu_model/build/plan.h"

#include <gmock/gmock.h>

namespace cuda_model {
namespace {

TEST(Plan, TellsTheStepsApartWhateverTheirPathsHold) {
  const Plan plan = read_plan(R"(nvcc warning : old card
#$ _HERE_=/my tools/bin
#$ "/my tools"/gcc -E -x c++ "my -c file.cu" -o "/tmp/a.ii"
#$ -- Filter Dependencies -- > a.d
#$ "$CICC_PATH/cicc" -arch compute_80 "/tmp/a.ii" -o "/tmp/a b.ptx"
#$ fatbinary --embedded-fatbin="/tmp/a b.fatbin.c"
#$ gcc -c "my -E file.cpp" -o "a.o"
#$ fatbinary -link --embedded-fatbin="/tmp/link.fatbin.c"
#$ gcc -c "/cuda/bin/crt/link.stub"
#$ g++ -Wl,--start-group "a.o" -Wl,--end-group -o "a"
)");
  std::vector<BuildStep::Kind> kinds;
  kinds.reserve(plan.steps.size());
  for (const BuildStep& step : plan.steps) kinds.push_back(step.kind);
  EXPECT_THAT(kinds, testing::ElementsAre(BuildStep::kSetting, BuildStep::kPreprocess,
                                          BuildStep::kDependencies, BuildStep::kDeviceCompile,
                                          BuildStep::kEmbed, BuildStep::kHostCompile,
                                          BuildStep::kOther, BuildStep::kOther, BuildStep::kLink));
  EXPECT_EQ(plan.messages, "nvcc warning : old card\n");
  EXPECT_EQ(plan.setting("_HERE_"), "/my tools/bin");
  EXPECT_EQ(plan.steps[3].value_of("-o"), "/tmp/a b.ptx");
  EXPECT_EQ(plan.steps[4].value_of("--embedded-fatbin="), "/tmp/a b.fatbin.c");
  EXPECT_THAT(plan.steps[1].with_first("-DX"), testing::StartsWith(R"("/my tools"/gcc -DX -E)"));
}

}  // namespace
}  // namespace cuda_model
