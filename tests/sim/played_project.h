#pragma once

#include "sim/session.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

namespace pinion::test {

/// It interprets scripts when the environment has PINION_NO_JIT.
const Engine& TheEngine();

/// A project in a temporary folder, played with no window. It has the actions Move and Jump.
class PlayedProject : public testing::Test {
protected:
    PlayedProject();

    /// Starts with game.as and these nodes; by default one node, Main, with the script class Main.
    void Start(std::string_view script, std::string_view nodes = kOneScript);
    /// As Start, and gives what was reported.
    std::string ProblemsOf(std::string_view script, std::string_view nodes = kOneScript);
    /// What a Ready with this body prints, its lines parted by spaces; then any problems.
    std::string OutputOf(std::string_view body, std::string_view declarations = "");
    void Step(int frames = 1);
    /// Saves a file, as an editor would, and tells the session.
    void Save(std::string_view text, const std::string& file = "game.as");
    void SaveNodes(std::string_view nodes);
    /// What was printed since the last call, its lines parted by spaces.
    std::string Printed() { return std::exchange(printed_, {}); }
    std::string Problems() const;

    Game& TheGame() const;
    World& TheWorld() const { return TheGame().world; }
    Timeline& TheTimeline() const { return *session->CurrentTimeline(); }
    NodeId Find(std::string_view path) const { return TheWorld().Find({}, path); }

    static constexpr std::string_view kOneScript = R"(<Node Name="Main"><Script Class="Main"/></Node>)";

    const Engine* engine = &TheEngine();
    TempFolder folder;
    TempFolder saves;
    Diagnostics diagnostics;
    FrameInput input;
    std::unique_ptr<Session> session;

private:
    std::string printed_;
};

/// `text` with its one `from` changed to `to`.
std::string Edited(std::string_view text, std::string_view from, std::string_view to);

} // namespace pinion::test
