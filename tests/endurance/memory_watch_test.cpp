#include "endurance/memory_watch.h"

#include <gtest/gtest.h>

namespace pinion::test {
namespace {

bool LooksFlatWhileKeeping(size_t mostBlocks) {
    std::vector<std::vector<char>> blocks;
    std::vector<size_t> readings;
    while (readings.size() < 40) {
        if (blocks.size() == mostBlocks) blocks.clear();
        blocks.emplace_back(size_t{1} << 20U);
        readings.push_back(HeapInUse());
    }
    return MemoryTrend(readings).Flat();
}

TEST(MemoryWatch, TellsALeakFromUseThatRisesAndFalls) {
    EXPECT_TRUE(LooksFlatWhileKeeping(8));
    EXPECT_FALSE(LooksFlatWhileKeeping(SIZE_MAX));
}

} // namespace
} // namespace pinion::test
