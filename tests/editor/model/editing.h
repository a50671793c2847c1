#pragma once

#include "bindings/bindings.h"
#include "editor/model/inspection/addresses.h"
#include "editor/model/inspection/inspection.h"
#include "editor/model/scene/node_commands.h"
#include "support/errors.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

#include <cstdlib>

namespace pinion::editor {

inline constexpr std::string_view kEditedScripts = R"(
enum Mood { Calm, Angry }
class Lever : Script {
    [Export] Node@ Target;
    [Export] array<Node@> Others;
    [Export] float Speed = 2.5;
    [Export] Mood Feeling = Angry;
    [Export] array<int> Counts = {1, 2};
    [Export] string Note = "hi";
}
class Idler : Script {}
)";

inline constexpr std::string_view kEditedKnight = R"(<Prefab Version="1">
  <Node Name="Knight" Tag="Enemy">
    <Health Max="7"/>
    <Collider2D Size="1 2"/>
    <Collider2D Size="3 3"/>
    <Script Class="Lever" Target="Arm/Sword" Speed="4"/>
    <Node Name="Arm" Position="1 0">
      <Node Name="Sword">
        <Hitbox2D Size="2 1"/>
      </Node>
    </Node>
    <Node Name="Eye"/>
    <Node Name="Eye"/>
  </Node>
</Prefab>
)";

/// A small project with two scripts and a prefab, and a state folder of its own.
class Editing : public testing::Test {
protected:
    Editing() {
        setenv("XDG_STATE_HOME", state.Path().c_str(), 1);
        setenv("XDG_DATA_HOME", state.Path().c_str(), 1);
        folder.Write("project.xml", R"(<Project Start="main.xml"/>)");
        folder.Write("lever.as", kEditedScripts);
        folder.Write("knight.xml", kEditedKnight);
        folder.Write("main.xml", "<Scene/>");
    }

    /// As a new editor would, with no chance for the old one to tidy up.
    SceneDocument& Reopen(std::string_view path = "main.xml") {
        scene.reset();
        project = std::make_unique<EditedProject>(engine, folder.Path());
        scene = std::make_unique<SceneDocument>(*project, path);
        return *scene;
    }
    /// `nodes` are whole lines.
    SceneDocument& Open(std::string_view nodes) {
        folder.Write("main.xml", Whole(nodes));
        return Reopen();
    }
    static std::string Whole(std::string_view nodes) {
        return fmt::format("<Scene Version=\"1\">{}\n</Scene>\n", nodes);
    }

    std::string Text() const { return std::string(scene->Xml().Text()); }
    const SceneNode& Node(std::string_view address) const { return FindNode(scene->Tree(), address); }
    NodeKey Key(std::string_view address) const { return Node(address).key; }
    FieldRef Ref(std::string_view node, std::string_view component, std::string name) const {
        return {Key(node), FindComponent(Node(node), component), std::move(name)};
    }
    FieldView View(std::string_view node, std::string_view component, std::string_view name) const {
        const auto index = static_cast<size_t>(FindComponent(Node(node), component) - kNodeItself);
        const std::vector<FieldView> fields = Inspect(*scene, Key(node)).at(index).fields;
        const auto found = std::ranges::find(fields, name, &FieldView::name);
        return fields.at(static_cast<size_t>(found - fields.begin()));
    }
    std::string Problems() const {
        std::string text;
        for (const Diagnostic& problem : project->CheckNow()) text.append(problem.Format()).append("\n");
        return text;
    }
    void Pause() {
        project->Update(clock += 1);
        project->Update(clock += 1);
    }

    const Engine engine{BindScriptApi};
    test::TempFolder folder;
    test::TempFolder state;
    std::unique_ptr<EditedProject> project;
    std::unique_ptr<SceneDocument> scene;
    double clock = 0;
};

} // namespace pinion::editor
