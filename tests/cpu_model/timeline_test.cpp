#include "cpu_model/machine/timeline.h"

#include <gmock/gmock.h>

#include "cpu_model/machine/names.h"

namespace cuda_model {
namespace {

Serial add_copy(Timeline& timeline, cudaStream_t handle) {
  Stream& stream = *timeline.find_stream(handle);
  const Serial serial = timeline.begin(stream, "copy", 0, 1).first_serial;
  timeline.end(stream);
  return serial;
}

TEST(Timeline, TheDefaultStreamFollowsBlockingStreamsAloneEvenOnceTheyAreDestroyed) {
  Timeline timeline;
  const std::array streams = {timeline.create_stream(false, 0), timeline.create_stream(true, 0)};
  const std::array serials = {add_copy(timeline, streams[0]), add_copy(timeline, streams[1])};
  timeline.destroy_stream(*timeline.find_stream(streams[1]));
  add_copy(timeline, nullptr);
  EXPECT_FALSE(timeline.is_complete(serials[0], timeline.find_stream(nullptr)->clock));
  EXPECT_TRUE(timeline.is_complete(serials[1], timeline.find_stream(nullptr)->clock));
  EXPECT_EQ(timeline.find_stream(streams[1]), nullptr);
}

TEST(Timeline, ForgetsWorkOnceTheHostHasWaitedForAllBeforeIt) {
  Timeline timeline;
  const std::array streams = {timeline.create_stream(false, 0), timeline.create_stream(false, 0)};
  for (cudaStream_t stream : streams) add_copy(timeline, stream);
  timeline.host_waits_for(timeline.find_stream(streams[1])->clock);
  EXPECT_FALSE(timeline.is_idle());
  timeline.host_waits_for(timeline.find_stream(streams[0])->clock);
  EXPECT_TRUE(timeline.is_idle());
}

TEST(Names, AreAsInTheSource) {
  EXPECT_EQ(source_name_of("_ZN5tools5scaleIfEEvPT_"), "scale");
  EXPECT_EQ(source_name_of("_ZZ2mmPKfS0_PfiE4tile"), "tile");
  EXPECT_EQ(source_name_of("_ZN12_GLOBAL__N_14fillEPi"), "fill");
  EXPECT_EQ(source_name_of("plain_c"), "plain_c");
}

}  // namespace
}  // namespace cuda_model
