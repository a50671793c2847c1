#include "sim/time/input_log.h"

#include "sim/testing/determinism.h"

#include <gtest/gtest.h>

namespace pinion::test {
namespace {

TEST(InputLog, GivesBackEveryFrameThroughCutsAtAnyPlace) {
    Random random(3);
    InputLog log;
    std::vector<FrameInput> expected;
    FrameInput input;
    for (const int kept : {9000, 8192, 8191, 4097, 4096, 100, 0}) {
        while (expected.size() < 13'000) {
            StirInput(input, 9, random);
            input.elapsed = random.Unit();
            input.lastKey = random.Chance(0.01F) ? Name("X") : Name();
            log.Append(expected.emplace_back(input));
        }
        for (int frame = 12'999; frame >= 0; frame -= 7) ASSERT_EQ(log.At(frame), expected[frame]) << frame;
        log.Truncate(kept);
        expected.resize(kept);
        ASSERT_EQ(log.FrameCount(), kept);
    }
}

TEST(InputLog, TenIdleMinutesTakeLittleMoreThanOne) {
    InputLog log;
    for (int frame = 0; frame < 36'000; frame++) log.Append({});
    EXPECT_EQ(log.At(5000), FrameInput());
    EXPECT_LT(log.MemoryUsed(), 150'000U);
}

} // namespace
} // namespace pinion::test
