#include "core/footprint.h"

#include <gtest/gtest.h>

namespace pinion {
namespace {

TEST(MemoryFootprint, TellsOfAChangeAndReadsOnlyWhatWasWrittenTo) {
    WatchedVector<char> memory(64 * kWatchedUnit, 'a');
    MemoryFootprint footprint;
    footprint.Add(memory.data(), memory.size());
    MemoryLook sealing;
    footprint.Seal(sealing);

    MemoryLook untouched;
    EXPECT_TRUE(footprint.Intact(untouched));
    EXPECT_EQ(untouched.bytesRead, 0U);

    volatile char& byte = memory[9 * kWatchedUnit + 5];
    byte = 'b';
    MemoryLook changed;
    EXPECT_FALSE(footprint.Intact(changed));
    byte = 'a';
    MemoryLook changedBack;
    EXPECT_TRUE(footprint.Intact(changedBack));
    EXPECT_EQ(changedBack.bytesRead, kWatchedUnit);
}

TEST(MemoryFootprint, FollowsMemoryThatIsNotWatchedOrIsFreed) {
    int loose = 1;
    MemoryFootprint footprint;
    MemoryLook look;
    {
        const WatchedVector<char> memory(kWatchedUnit, 'a');
        footprint.Add(memory.data(), 10);
        footprint.Add(&loose, sizeof loose);
        footprint.Seal(look);
        loose++;
        EXPECT_FALSE(footprint.Intact(look));
        loose--;
        EXPECT_TRUE(footprint.Intact(look));
    }
    EXPECT_FALSE(footprint.Intact(look));
}

} // namespace
} // namespace pinion
