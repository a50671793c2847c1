#pragma once

#include "tools/program.h"

#include <gmock/gmock.h>

namespace pinion::test {

/// A character on a floor, whose script is the test's to write.
class TinyProject : public testing::Test {
protected:
    TinyProject() {
        folder.Write("project.xml", R"(<Project Version="1" Name="Tiny" Start="main.xml" Window="320 240"><Input>
            <Axis Name="Move" Negative="A" Positive="D"/><Button Name="Jump" Keys="Space"/></Input></Project>)");
        folder.Write("main.xml", R"(<Scene Version="1">
            <Node Name="Floor" Position="0 0.5"><Collider2D Size="400 1"/><SpriteRenderer Size="400 1" Tint="#00ff00"/></Node>
            <Node Name="Player" Position="0 -0.51"><Collider2D/><Motion2D/><Health/><Script Class="Player"/></Node></Scene>)");
        WritePlayer("");
    }

    static std::string PlayerScript(std::string_view fixedUpdate) {
        return "class Player : Script {\n int count;\n void FixedUpdate(float dt) {\n"
               "  node.Get<Motion2D>().Move(input.Axis(\"Move\")); count++;\n" +
               std::string(fixedUpdate) + "\n }\n}\n";
    }
    void WritePlayer(std::string_view fixedUpdate) const { folder.Write("player.as", PlayerScript(fixedUpdate)); }

    /// The command, the project's folder, then the rest.
    std::vector<std::string> Arguments(const std::string& command, std::vector<std::string> rest) const {
        rest.insert(rest.begin(), {command, folder.Path()});
        return rest;
    }
    Outcome Pinion(const std::string& command, std::vector<std::string> rest = {}) const {
        return RunPinion(Arguments(command, std::move(rest)));
    }

    TempFolder folder;
    TempFolder outside;
};

} // namespace pinion::test
