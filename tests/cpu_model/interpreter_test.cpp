// What the rewriting of PTX and the scheduling of lanes must preserve.
#include "bench.h"

namespace cuda_model {
namespace {

const std::string kStoreOwn = "mul.wide.u32 %d0, %t, 4; add.s64 %d0, %g, %d0; st.u32 [%d0], %r0;";

TEST(Interpreter, LanesJoinAgainAfterALoopOfDifferentLengths) {
  Bench bench;
  bench.run(
      {"mov.u32 %r1, 0; again: add.u32 %r1, %r1, 1; setp.le.u32 %p1, %r1, %t; @%p1 bra again;",
       "activemask.b32 %r0; sub.u32 %r0, %r0, %r1;", kStoreOwn},
      1, 32);
  for (unsigned lane = 0; lane < 32; ++lane) EXPECT_EQ(bench.word(lane), ~0U - lane - 1);
}

TEST(Interpreter, ACopyKeepsItsValueWhenItsSourceChanges) {
  Bench bench;
  bench.run({"mov.u32 %r1, %t; mov.u32 %r2, %r1; add.u32 %r1, %r1, 100; mul.lo.u32 %r0, %r2, %r1;",
             kStoreOwn},
            1, 4);
  EXPECT_EQ(bench.word(3), 3 * 103);
}

TEST(Interpreter, FusesAProductOnlyIfNeitherInstructionNamesARounding) {
  // (1 + 2^-12)^2 - (1 + 2^-11) is 2^-24 exactly, and 0 once the product has been rounded.
  for (const std::string rounding : {"", ".rn"}) {
    Bench bench;
    bench.run({"mov.f32 %f0, 0f3F800800; mul" + rounding +
               ".f32 %f1, %f0, %f0; sub.f32 %f2, %f1, 0f3F801000; st.f32 [%g], %f2;"},
              1, 1);
    EXPECT_EQ(std::bit_cast<float>(bench.word(0)), rounding.empty() ? 0x1p-24F : 0);
  }
}

TEST(Interpreter, DividesByAPowerOfTwoTowardsZero) {
  Bench bench;
  bench.run({"sub.s32 %r1, %t, 16; div.s32 %r0, %r1, 4;", kStoreOwn}, 1, 32);
  for (int lane = 0; lane < 32; ++lane)
    EXPECT_EQ(static_cast<int>(bench.word(lane)), (lane - 16) / 4);
}

TEST(Interpreter, EachLaneRecursesToItsOwnDepth) {
  const std::string call =
      "{ .param .b32 n; .param .b32 got; st.param.b32 [n], %r1; call (got), sum, (n); ld.param.b32 "
      "%r0, [got]; }";
  Bench bench;
  bench.run({"mov.u32 %r1, %t;" + call, kStoreOwn}, 1, 32, nullptr,
            ".func (.param .b32 out) sum(.param .b32 in) { .reg .b32 %r<3>; .reg .pred %p; "
            "ld.param.b32 %r2, [in]; mov.u32 %r0, 0;"
            "setp.eq.u32 %p, %r2, 0; @%p bra end; sub.u32 %r1, %r2, 1;" +
                call + "end: add.u32 %r0, %r0, %r2; st.param.b32 [out], %r0; ret; }");
  for (unsigned lane = 0; lane < 32; ++lane) EXPECT_EQ(bench.word(lane), lane * (lane + 1) / 2);
}

TEST(Interpreter, LanesOfOneWarpPassALockAround) {
  Bench bench;
  bench.run(
      {"spin: atom.cas.b32 %r1, [%g+4], 0, 1; setp.ne.u32 %p1, %r1, 0; @%p1 bra spin; membar.gl;",
       "ld.u32 %r0, [%g]; add.u32 %r0, %r0, 1; st.u32 [%g], %r0;",
       "membar.gl; atom.exch.b32 %r2, [%g+4], 0;"},
      2, 64);
  EXPECT_EQ(bench.word(0), 128);
  EXPECT_THAT(bench.said(), testing::IsEmpty());
}

TEST(Interpreter, ASpinOnAPlainValueIsADeadlockAndALongLoopIsNot) {
  const auto loop = [](const std::string& step) {
    return "mov.u32 %r1, 0; again: ld.u32 %r0, [%g];" + step +
           "setp.lt.u32 %p1, %r1, 6000000; @%p1 bra again;";
  };
  {
    Bench bench;
    EXPECT_THROW(bench.run({loop("")}, 1, 1), KernelHangs);
    EXPECT_THAT(bench.said(), testing::ElementsAre(testing::HasSubstr("spins on a value")));
  }
  Bench bench;
  EXPECT_NO_THROW(bench.run({loop("add.u32 %r1, %r1, 1;")}, 1, 1));
}

TEST(Interpreter, NamesWhatItLacksOnlyOnceThatIsReached) {
  for (const std::string code : {"frob.u32 %r0;", "add.frob.u32 %r0, %t, %t;",
                                 "mov.u32 %r0, %frob;", "call frob;", "frob %r0 ??? 1;"}) {
    Bench bench;
    bench.run({only(0, 5, code)}, 1, 5);
    try {
      bench.run({only(0, 5, code)}, 1, 6);
      ADD_FAILURE() << code;
    } catch (const Unsupported& missing) {
      EXPECT_THAT(missing.feature, testing::ContainsRegex("frob.* .k.cu:1."));
    }
  }
}

}  // namespace
}  // namespace cuda_model
