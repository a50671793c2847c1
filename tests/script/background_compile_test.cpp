#include "sim/played_project.h"

#include <thread>

namespace pinion::test {
namespace {

class LargeProject : public PlayedProject {
protected:
    static std::string Version(std::string_view word, size_t padding = 300'000) {
        return fmt::format("class Main : Script {{ void OnReload() {{ print({}); }} }}\n// {}", word,
                           std::string(padding, '.'));
    }
    bool SaveWithoutWaiting(std::string_view text, const std::string& file = "game.as") {
        folder.Write(file, text);
        return session->ReloadWhenReady({file});
    }
    void PlayUntilReloaded() {
        while (!session->ReloadWhenReady({})) {
            Step();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
};

TEST_F(LargeProject, ASmallOneReloadsAtOnce) {
    Start(Version("1", 0));
    Step();
    EXPECT_FALSE(session->ReloadWhenReady({}));
    EXPECT_TRUE(SaveWithoutWaiting(Version("2", 0)));
    EXPECT_EQ(Printed(), "2");
}

TEST_F(LargeProject, PlaysOnWhileItCompilesAndTakesOnlyTheLatestSave) {
    Start(Version("1"));
    EXPECT_FALSE(SaveWithoutWaiting(Version("2")));
    EXPECT_FALSE(SaveWithoutWaiting(Version("3")));
    EXPECT_EQ(Printed(), "");
    PlayUntilReloaded();
    EXPECT_EQ(Printed() + Problems(), "3");
}

TEST_F(LargeProject, AMistakeIsReportedAndTheOldCodeStays) {
    Start(Version("1"));
    EXPECT_FALSE(SaveWithoutWaiting(Version("unknown")));
    PlayUntilReloaded();
    EXPECT_THAT(Problems(), testing::HasSubstr("game.as:1"));
    EXPECT_EQ(Printed(), "");
}

TEST_F(LargeProject, CanCloseWhileItCompiles) {
    Start(Version("1"));
    EXPECT_FALSE(SaveWithoutWaiting(Version("2")));
    session.reset();
    EXPECT_EQ(Printed(), "");
}

} // namespace
} // namespace pinion::test
