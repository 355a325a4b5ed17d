#include <random>

#include "bench.h"

namespace cuda_model {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const std::string kWrite = "st.u32 [%g], 1;";
const std::string kRead = "ld.u32 %r0, [%g];";
const std::string kRaise = "st.volatile.u32 [%g+4], 1;";
const std::string kAwait =
    "spin: ld.volatile.u32 %r1, [%g+4]; setp.eq.u32 %p1, %r1, 0; @%p1 bra spin;";

std::vector<std::string> said_of(const std::vector<std::string>& body, unsigned blocks = 2,
                                 unsigned threads = 64) {
  Bench bench;
  bench.run(body, blocks, threads);
  return bench.said();
}

TEST(Races, NameHowFarApartTheThreadsAre) {
  const std::string race = "error 2: read of global memory races with another write, ";
  EXPECT_THAT(said_of({only(0, 0, kWrite), only(0, 1, kRead)}),
              ElementsAre(race + "within a warp"));
  EXPECT_THAT(said_of({only(0, 0, kWrite), only(0, 32, kRead)}),
              ElementsAre(race + "between warps"));
  EXPECT_THAT(said_of({only(0, 0, kWrite), only(1, 0, kRead)}),
              ElementsAre(race + "between blocks"));
  EXPECT_THAT(said_of({only(0, 5, kWrite), only(0, 5, kRead)}), IsEmpty());
}

TEST(Races, ABarrierOrdersItsOwnBlockAlone) {
  EXPECT_THAT(said_of({only(0, 0, kWrite), "bar.sync 0;", only(0, 32, kRead)}), IsEmpty());
  EXPECT_THAT(said_of({only(0, 0, kWrite), "bar.sync 0;", only(1, 32, kRead)}),
              ElementsAre(HasSubstr("between blocks")));
}

TEST(Races, ABarrierWithACountOrdersOnlyThoseThatMeetAtIt) {
  const std::string meet = "setp.lt.u32 %p2, %t, 64; @%p2 bar.sync 1, 64;";
  EXPECT_THAT(said_of({only(0, 0, kWrite), meet, only(0, 32, kRead)}, 1, 96), IsEmpty());
  EXPECT_THAT(said_of({only(0, 0, kWrite), meet, only(0, 64, kRead)}, 1, 96),
              ElementsAre(HasSubstr("between warps")));
}

TEST(Races, SyncwarpOrdersTheLanesOfItsMaskAndAShuffleOrdersNone) {
  const std::string half = "setp.lt.u32 %p2, %t, 16; @%p2 bar.warp.sync 0xffff;";
  EXPECT_THAT(said_of({only(0, 0, kWrite), half, only(0, 15, kRead)}, 1), IsEmpty());
  EXPECT_THAT(said_of({only(0, 0, kWrite), half, only(0, 16, kRead)}, 1),
              ElementsAre(HasSubstr("within a warp")));
  EXPECT_THAT(
      said_of({only(0, 0, kWrite), "shfl.sync.idx.b32 %r2, %t, 0, 31, -1;", only(0, 1, kRead)}, 1),
      ElementsAre(HasSubstr("within a warp")));
}

TEST(Races, AFlagOrdersWhatAWideEnoughFenceCameAfter) {
  const auto with = [](const std::string& writer) {
    return said_of({only(0, 0, writer), only(1, 0, kAwait + kRead)});
  };
  EXPECT_THAT(with(kWrite + "membar.gl;" + kRaise), IsEmpty());
  for (const std::string& writer :
       {kWrite + kRaise, kWrite + "membar.cta;" + kRaise, "membar.gl;" + kWrite + kRaise}) {
    EXPECT_THAT(with(writer), ElementsAre(StartsWith("error 2: read of global"))) << writer;
  }
}

TEST(Races, VolatileDataRacesButAFlagThatDecidesABranchDoesNot) {
  EXPECT_THAT(said_of({only(0, 0, kRaise), only(1, 0, kAwait)}), IsEmpty());
  EXPECT_THAT(
      said_of({only(0, 0, kRaise), only(1, 0, "ld.volatile.u32 %r1, [%g+4]; st.u32 [%g+8], %r1;")}),
      ElementsAre(HasSubstr("races with")));
}

TEST(Races, AtomicsRaceOnlyOutsideTheirScope) {
  EXPECT_THAT(said_of({"red.add.u32 [%g], 1;"}), IsEmpty());
  EXPECT_THAT(said_of({"red.cta.add.u32 [%g], 1;"}, 1), IsEmpty());
  EXPECT_THAT(said_of({"red.cta.add.u32 [%g], 1;"}, 2),
              ElementsAre(HasSubstr("another atomic update, between blocks")));
}

TEST(Races, AThreadsOwnAtomicDoesNotHideItsStore) {
  EXPECT_THAT(said_of({only(0, 0, kWrite), "red.add.u32 [%g], 1;"}, 2, 1),
              ElementsAre(HasSubstr("another write, between blocks")));
}

TEST(Races, StoringOneValueIsAWarningAndTwoAnError) {
  EXPECT_THAT(said_of({kWrite}),
              ElementsAre(StartsWith("warning 1: threads store the same value")));
  EXPECT_THAT(said_of({"st.u32 [%g], %t;"}, 1, 2),
              ElementsAre(StartsWith("error 1: write of global")));
}

TEST(Races, StreamsAreOrderedByEventsAndByTheHostsWaiting) {
  for (const std::string order : {"none", "event", "host"}) {
    Bench bench;
    Timeline& timeline = bench.device.timeline;
    const std::array streams = {timeline.create_stream(false, 0), timeline.create_stream(false, 0)};
    bench.run({kWrite}, 1, 1, streams[0]);
    if (order == "event")
      timeline.wait_for(*timeline.find_stream(streams[1]), timeline.find_stream(streams[0])->clock);
    if (order == "host") timeline.host_waits_for(timeline.find_stream(streams[0])->clock);
    bench.run({kRead}, 1, 1, streams[1]);
    EXPECT_EQ(bench.reports.size(), order == "none" ? 1 : 0) << order;
  }
}

TEST(Races, AnOldAccessOutlivesTheDroppingOfUnusedEvents) {
  // More events than the history keeps before it drops those that no cell refers to.
  const std::string churn =
      "mov.u32 %r3, 0; again: st.u32 [%g+64], %r3; bar.warp.sync 1; add.u32 %r3, %r3, 1; "
      "setp.lt.u32 %p3, %r3, 300000; @%p3 bra again;";
  EXPECT_THAT(
      said_of({only(0, 0, kWrite), only(1, 0, churn), only(1, 0, kRead)}, 2, 1),
      ElementsAre("error 3: read of global memory races with another write, between blocks"));
}

struct RandomAccess {
  unsigned block, thread, phase, warp_phase, offset, bytes;
  bool writes;
};

bool by_definition_race(const RandomAccess& a, const RandomAccess& b, bool in_shared) {
  if (!(a.writes || b.writes) || a.offset >= b.offset + b.bytes || b.offset >= a.offset + a.bytes)
    return false;
  if (a.block != b.block) return !in_shared;
  return a.thread != b.thread && a.phase == b.phase &&
         (a.thread / 32 != b.thread / 32 || a.warp_phase == b.warp_phase);
}

TEST(Races, AreFoundExactlyWhereComparingEveryPairFindsThem) {
  std::mt19937 random(14);  // NOLINT(bugprone-random-generator-seed)
  int racy = 0;
  constexpr int kPrograms = 600;
  for (int program = 0; program < kPrograms; ++program) {
    const bool in_shared = program % 2 == 0;
    std::vector<std::string> body;
    std::vector<RandomAccess> accesses;
    bool expected = false;
    for (unsigned phase = 0, warp_phase = 0; body.size() < 10;) {
      if (random() % 3 == 0) {
        const bool is_whole = random() % 2 == 0;
        body.emplace_back(is_whole ? "bar.sync 0;" : "bar.warp.sync -1;");
        ++(is_whole ? phase : warp_phase);
        continue;
      }
      const unsigned bytes = 1U << random() % 3;
      const RandomAccess next{random() % 4 == 0 ? 1U : 0U,
                              std::array{0U, 1U, 2U, 33U}[random() % 4],
                              phase,
                              warp_phase,
                              static_cast<unsigned>(random() % 8) / bytes * bytes,
                              bytes,
                              random() % 3 == 0};
      const std::string type = ".u" + std::to_string(8 * bytes) + " ";
      const std::string place = (in_shared ? "[%s+" : "[%g+") + std::to_string(next.offset) + "]";
      body.push_back(
          only(next.block, next.thread,
               next.writes ? "st" + type + place + ", 7;" : "ld" + type + "%r0, " + place + ";"));
      for (const RandomAccess& earlier : accesses)
        expected = expected || by_definition_race(earlier, next, in_shared);
      accesses.push_back(next);
    }
    racy += expected ? 1 : 0;
    EXPECT_EQ(!said_of(body).empty(), expected) << testing::PrintToString(body);
  }
  EXPECT_GT(racy, kPrograms / 5);
  EXPECT_LT(racy, kPrograms * 4 / 5);
}

}  // namespace
}  // namespace cuda_model
