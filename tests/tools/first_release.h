#pragma once

#include "tools/program.h"

#include <gmock/gmock.h>

namespace pinion::test {

/// What the game in tests/formats/1 prints when it is played with its input, saved game and settings.
inline constexpr std::string_view kFirstReleaseReport = R"(project 0.02 12.5 Lasting
scene -1.25 Hero true 6.5 0 true 4.5 Zoë & the “bat”
migration 2.5
prefab Foe 5 0.25
map 5 1.5
data Épée 1.5 0.5 Renée Good day
settings Åsa 0.25 K
input 7 -0.5
clip 42.5 0.75
save 31 key a <b> & c true 4
)";

/// A copy of tests/formats/1, which holds one file of each format that the first release stores.
class FirstRelease {
public:
    FirstRelease();

    /// Plays `game` with the input, saved game and settings.
    Outcome Play(const std::vector<std::string>& more = {}, const std::function<void()>& inChild = {}) const;
    Outcome Check(const std::function<void()>& inChild = {}) const;
    /// Changes each `from` in a file, which must have one.
    void Edit(std::string_view file, std::string_view from, std::string_view to) const;
    void Rename(std::string_view from, std::string_view to) const;

    TempFolder files;
    std::string game = files.Path("game");
};

/// What a run with --stats printed, without its timing.
std::string ReportAndHash(const Outcome& outcome);
/// Exit status 1, and this text on standard error.
testing::Matcher<Outcome> IsRefusal(const std::string& cause);

} // namespace pinion::test
