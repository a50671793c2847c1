#pragma once

#include "tools/program.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <regex>

namespace pinion::test {

/// A side view with one character, whose level and rules are the test's to write.
class ExploredProject : public testing::Test {
protected:
    ExploredProject() {
        folder.Write("project.xml", R"(<Project Version="1" Name="Explored" Start="main.xml"><Input>
            <Axis Name="Move" Negative="A" Positive="D"/><Axis Name="MoveY" Negative="W" Positive="S"/>
            <Button Name="Jump" Keys="Space"/></Input></Project>)");
        folder.Write("walker.as", R"(class Walker : Script {
            void FixedUpdate(float dt) {
                Motion2D@ motion = node.Get<Motion2D>();
                if (motion.Mode == MotionMode::TopDown) motion.MoveDir(input.Vector("Move", "MoveY"));
                else motion.Move(input.Axis("Move"));
                if (input.Pressed("Jump")) motion.Jump();
            }
        })");
    }

    static std::string Solid(float left, float top, float right, float bottom, std::string_view name = "Solid") {
        return fmt::format(R"(<Node Name="{}" Position="{} {}"><Collider2D Size="{} {}"/></Node>)", name,
                           (left + right) / 2, (top + bottom) / 2, right - left, bottom - top);
    }
    /// A floor at 0 with a high wall at each end.
    static std::string Room(float left, float right) {
        return Solid(left, 0, right, 1) + Solid(left - 1, -30, left, 1) + Solid(right, -30, right + 1, 1);
    }
    /// It has no tag, so it must be found by what input does.
    static std::string Hero(std::string_view motion = "") {
        return fmt::format(
            R"(<Node Name="Hero" Position="0 -0.51"><Collider2D/><Motion2D {}/><Script Class="Walker"/></Node>)",
            motion);
    }
    static std::string Pickup(std::string_view name, float x, float y, std::string_view script = "") {
        return fmt::format(R"(<Node Name="{}" Position="{} {}"><Pickup2D/>{}</Node>)", name, x, y,
                           script.empty() ? "" : fmt::format(R"(<Script Class="{}"/>)", script));
    }
    void WriteScene(const std::string& nodes, std::string_view file = "main.xml") const {
        folder.Write(file, fmt::format("<Scene Version=\"1\">{}</Scene>", nodes));
    }
    void WriteGoal(std::string_view condition) const {
        folder.Write("tests/goal.as", fmt::format("[Goal] bool Won() {{ return {}; }}", condition));
    }

    /// Its state and data folders are in `outside`.
    Launch Apart() const {
        return {.inChild = [this] {
            setenv("XDG_STATE_HOME", outside.Path("state").c_str(), 1);
            setenv("XDG_DATA_HOME", outside.Path("data").c_str(), 1);
        }};
    }
    Outcome Pinion(const std::string& command, std::vector<std::string> rest = {}) const {
        rest.insert(rest.begin(), {command, folder.Path()});
        return RunningPinion(rest, Apart()).Finish();
    }
    /// With one worker and a limit in steps, so that it does the same on any machine.
    Outcome Explore(int steps, std::vector<std::string> rest = {}) const {
        rest.insert(rest.end(), {"--workers", "1", "--steps", std::to_string(steps)});
        return Pinion("explore", std::move(rest));
    }

    /// What the pattern's first group matches, or nothing.
    static std::string Match(const std::string& text, const std::string& pattern) {
        std::smatch match;
        return std::regex_search(text, match, std::regex(pattern)) ? match.str(1) : "";
    }
    /// Plays the replay whose name has this word.
    Outcome Replay(const Outcome& explored, const std::string& word, std::vector<std::string> rest = {}) const {
        rest.insert(rest.end(), {"--headless", "--steps", "100000", "--replay",
                                 Match(explored.out + explored.err, "--replay (\\S*/" + word + "[^/\\s]*\\.replay)")});
        return Pinion("run", std::move(rest));
    }

    TempFolder folder;
    TempFolder outside;
};

} // namespace pinion::test
