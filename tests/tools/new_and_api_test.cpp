#include "tools/program.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinion::test {
namespace {

TEST(NewAndApi, TheHintToPlayIsACommandForAShell) {
    const TempFolder folder;
    const auto make = [&](const char* name) {
        return RunningPinion({"new", name}, Launch{.folder = folder.Path()}).Finish().out;
    };
    EXPECT_EQ(make("my-game"), "made my-game; play it with: pinion run my-game\n");
    EXPECT_EQ(make("Ann's game"), "made Ann's game; play it with: pinion run 'Ann'\\''s game'\n");
}

TEST(NewAndApi, ANewProjectIsUpToDateWithoutTheReference) {
    const TempFolder folder;
    ASSERT_EQ(RunPinion({"new", folder.Path()}).status, 0);
    EXPECT_EQ(RunPinion({"api", folder.Path(), "--check"}).status, 0);
    ASSERT_EQ(RunPinion({"api", folder.Path()}).status, 0);
    folder.Write("pinion-api.md", folder.Read("pinion-api.md") + "Old\n");
    EXPECT_EQ(RunPinion({"api", folder.Path(), "--check"}).status, 1);
}

TEST(NewAndApi, AMistypedProjectIsNotMade) {
    const TempFolder folder;
    const Outcome outcome = RunPinion({"api", folder.Path("gmae")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("there is no folder"));
    EXPECT_FALSE(std::filesystem::exists(folder.Path("gmae")));
}

} // namespace
} // namespace pinion::test
