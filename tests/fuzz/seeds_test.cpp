#include "fuzz/fuzz_target.h"

#include <gtest/gtest.h>

namespace pinion::fuzz {
namespace {

class FuzzTarget : public testing::TestWithParam<std::string> {};

TEST_P(FuzzTarget, TakesItsSeedsWholeAndSurvivesThemCutShort) {
    constexpr size_t kMostSeedsTried = 40;
    const std::unique_ptr<Target> target = MakeTarget(GetParam());
    const std::vector<std::string> seeds = target->Seeds();
    int taken = 0;
    for (size_t i = 0; i < seeds.size(); i += 1 + seeds.size() / kMostSeedsTried) {
        SCOPED_TRACE(seeds[i]);
        taken += TryInput(*target, seeds[i]) ? 1 : 0;
        TryInput(*target, std::string_view(seeds[i]).substr(0, seeds[i].size() * 2 / 3));
    }
    // A target that refuses everything would fuzz nothing.
    EXPECT_GT(taken, 0);
}

INSTANTIATE_TEST_SUITE_P(All, FuzzTarget, testing::ValuesIn(TargetNames()),
                         [](const auto& named) { return named.param; });

} // namespace
} // namespace pinion::fuzz
