#include "editor/model/scene/widget_presets.h"

#include "content/xml_editor.h"
#include "core/parse.h"

#include <algorithm>
#include <array>

namespace pinion::editor {
namespace {

constexpr std::array<WidgetPreset, 13> kWidgetPresets = {{
    {"HUD Label", "Text on the screen. {Player/Health.Hp} in it shows that field", R"(<Node Name="Label">
  <Label Text="Text" Anchor="topLeft" Offset="16 16"/>
</Node>)"},
    {"Image", "A picture on the screen", R"(<Node Name="Image">
  <Image Anchor="center"/>
</Node>)"},
    {"Bar", "A health or progress bar", R"(<Node Name="Bar">
  <Bar Value="0.7" Size="128 16" Anchor="topLeft" Offset="16 48"/>
</Node>)"},
    {"Panel", "A box that holds other widgets", R"(<Node Name="Panel">
  <Panel Size="192 128" Background="#181820e0" Anchor="center"/>
</Node>)"},
    {"Row", "A panel that puts its widgets side by side", R"(<Node Name="Row">
  <Panel Layout="row" Padding="8 8" Background="#181820e0" Anchor="top" Offset="0 16"/>
</Node>)"},
    {"Menu", "A column of controls that keys and gamepads can reach", R"(<Node Name="Menu">
  <Panel Layout="column" Padding="16 16" Background="#181820e0" Anchor="center"/>
  <Menu/>
  <Node Name="Button">
    <Button Text="Button"/>
  </Node>
</Node>)"},
    {"Button", "Connect its Pressed to a script in the inspector", R"(<Node Name="Button">
  <Button Text="Button" Anchor="center"/>
</Node>)"},
    {"Slider", "A number between two ends", R"(<Node Name="Slider">
  <Slider Text="Slider" Value="0.5" Anchor="center"/>
</Node>)"},
    {"Toggle", "On or off", R"(<Node Name="Toggle">
  <Toggle Text="Toggle" Anchor="center"/>
</Node>)"},
    {"Dropdown", "One of several options", R"(<Node Name="Dropdown">
  <Dropdown Options="Easy|Normal|Hard" Anchor="center"/>
</Node>)"},
    {"Text Field", "A line that the player types", R"(<Node Name="TextField">
  <TextField Placeholder="Name" Anchor="center"/>
</Node>)"},
    {"Touch Button", "Holds an action down, on a phone", R"(<Node Name="TouchButton">
  <TouchButton Anchor="bottomRight" Offset="-32 -32"/>
</Node>)"},
    {"Touch Stick", "Moves an axis, on a phone", R"(<Node Name="TouchStick">
  <TouchStick Anchor="bottomLeft" Offset="32 -32"/>
</Node>)"},
}};

constexpr const char* kPauseScript = R"(// The scene connects its buttons to these methods.
class {} : Script {{
    [Export] Node@ Sheet; // What shows while the game is paused.

    void Ready() {{ Sheet.Enabled = false; }}

    void Update(float dt) {{
        if (input.Pressed("MenuCancel")) TogglePause();
    }}

    void TogglePause() {{
        Sheet.Enabled = !Sheet.Enabled;
        time.Paused = Sheet.Enabled;
    }}

    void Restart() {{
        time.Paused = false;
        game.Restart();
    }}
}}
)";

constexpr const char* kPauseNodes = R"(<Node Name="Pause">
  <Script Class="{}" Sheet="Sheet"/>
  <Node Name="PauseButton">
    <Button Text="Pause" Anchor="topRight" Offset="-16 16"/>
    <SignalConnection Signal="Button.Pressed" Target=".." Method="TogglePause"/>
  </Node>
  <Node Name="Sheet">
    <Panel Anchor="center" Layout="column" Padding="16 16" Background="#181820e0"/>
    <Menu/>
    <Node Name="Title">
      <Label Text="Paused" FontSize="28"/>
    </Node>
    <Node Name="Resume">
      <Button Text="Resume"/>
      <SignalConnection Signal="Button.Pressed" Target="../.." Method="TogglePause"/>
    </Node>
    <Node Name="Restart">
      <Button Text="Restart"/>
      <SignalConnection Signal="Button.Pressed" Target="../.." Method="Restart"/>
    </Node>
  </Node>
</Node>)";

bool IsInsideWidget(const SceneDocument& scene, NodeKey parent) {
    const SceneTree& tree = scene.Tree();
    const SceneNode* node = tree.Find(parent);
    if (node == nullptr && scene.IsPrefab() && !tree.top.empty()) node = &tree.At(tree.top.front());
    const auto holds = [](const ComponentTemplate& each) {
        return each.type->name == "Panel" || each.type->name == "Button";
    };
    while (node != nullptr && std::ranges::none_of(node->data->components, holds)) node = tree.Parent(*node);
    return node != nullptr;
}

void GiveFirstAction(XmlEditor& xml, const XmlElement& widget, const Project& project) {
    const bool isStick = widget.Is("TouchStick");
    if (!isStick && !widget.Is("TouchButton")) return;
    const auto action = std::ranges::find(project.actions, isStick, &InputAction::isAxis);
    if (action == project.actions.end()) Fail("a stick needs an axis; add one in Project > Input Actions");
    xml.AddAttribute(widget, isStick ? "XAction" : "Action", action->name.View(), true);
}

bool ServesPauseMenu(const script::ScriptClassInfo& type) {
    const auto has = [&](std::string_view name) {
        return std::ranges::count(type.handlers, name, &script::SignatureInfo::name) > 0;
    };
    return has("TogglePause") && has("Restart") &&
           std::ranges::count(type.exports, "Sheet", &script::ExportInfo::name) > 0;
}

// The project may have a PauseMenu of its own, which is left alone.
std::string SupplyPauseScript(EditedProject& project) {
    if (!project.ScriptsCompile()) Fail("the scripts have errors; mend those first");
    for (int number = 1; number < 100; number++) {
        const std::string suffix = number > 1 ? std::to_string(number) : "";
        std::string name = "PauseMenu" + suffix;
        const std::string path = fmt::format("scripts/pause_menu{}.as", suffix);
        const script::ScriptClassInfo* type = project.FindScriptClass(name);
        if (type != nullptr && ServesPauseMenu(*type)) return type->name;
        if (type != nullptr || project.Files().Exists(path)) continue;
        CreateScript(project, path, fmt::format(kPauseScript, name));
        return name;
    }
    Fail("found no free name for the pause menu's script");
}

} // namespace

std::span<const WidgetPreset> ListWidgetPresets() { return kWidgetPresets; }

NodeKey AddWidget(SceneDocument& scene, Place place, const WidgetPreset& preset, std::optional<Vec2> pixel,
                  Vec2 screen) {
    const XmlDocument node(preset.xml, {});
    const XmlElement& widget = node.Root().children.front();
    XmlEditor xml(node);
    GiveFirstAction(xml, widget, scene.Owner().Settings());
    if (IsInsideWidget(scene, place.parent)) {
        xml.RemoveAttribute(widget, "Anchor");
        xml.RemoveAttribute(widget, "Offset");
    } else if (pixel) {
        const ScreenAnchor anchor = NearestAnchor(*pixel, screen);
        const Vec2 offset = *pixel - screen * AlignmentOf(anchor);
        xml.SetAttribute(widget, "Anchor", FormatValue(TypeOf<ScreenAnchor>(), anchor));
        xml.SetAttribute(widget, "Offset", FormatVec2({std::round(offset.x) + 0.F, std::round(offset.y) + 0.F}));
    }
    return AddNodeXml(scene, fmt::format("Add {}", preset.title), place, std::string(xml.Apply().Text()));
}

ScreenAnchor NearestAnchor(Vec2 pixel, Vec2 screen) {
    const auto third = [](float at, float whole) { return static_cast<int>(std::clamp(3 * at / whole, 0.F, 2.F)); };
    return static_cast<ScreenAnchor>(1 + 3 * third(pixel.y, screen.y) + third(pixel.x, screen.x));
}

NodeKey AddPauseMenu(SceneDocument& scene, Place place) {
    return AddNodeXml(scene, "Add Pause Menu", place, fmt::format(kPauseNodes, SupplyPauseScript(scene.Owner())));
}

} // namespace pinion::editor
