#include "gameplay/motion/crowd.h"

#include "support/allocations.h"

#include <gtest/gtest.h>

namespace pinion::test {
namespace {

TEST(MotionCrowd, GivesTheCountsOfOtherEnginesWithoutAllocating) {
    Crowd crowd(1000);
    crowd.Step(60);
    EXPECT_EQ(CountAllocations([&] { crowd.Step(600); }), 0U);
    EXPECT_EQ(crowd.jumps, 7331);
    EXPECT_NEAR(crowd.landings, 6817, 68);
    EXPECT_NEAR(crowd.turns, 1400, 70);
    EXPECT_EQ(crowd.Escaped(), 0);
}

} // namespace
} // namespace pinion::test
