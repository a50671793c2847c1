#include "editor/hierarchy/row_icons.h"

#include "core/text.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"

#include <algorithm>
#include <array>

namespace pinion::editor {
namespace {

struct NodeIcon {
    std::string_view components;
    Icon icon;
    uint32_t color;
};

constexpr uint32_t kPictureIcon = Rgb(0x8fb4e6);
constexpr uint32_t kRuleIcon = Rgb(0xdcae78);
constexpr uint32_t kWidgetIcon = Rgb(0x8fcb9f);

// The first that the node has wins.
constexpr std::array<NodeIcon, 14> kNodeIcons = {{
    {"TileMap", Icon::Map, kPictureIcon},
    {"Motion2D AIMover", Icon::Character, kRuleIcon},
    {"VirtualCamera2D Viewport2D", Icon::Camera, Rgb(0xb39df0)},
    {"Pickup2D KillZone2D Checkpoint2D Hitbox2D Hurtbox2D", Icon::Area, kRuleIcon},
    {"Collider2D RigidBody2D", Icon::Body, kRuleIcon},
    {"Panel Menu", Icon::Panel, kWidgetIcon},
    {"Button Slider Toggle Dropdown TextField TouchButton TouchStick Bar", Icon::Control, kWidgetIcon},
    {"SpriteRenderer Line2D Polygon2D", Icon::Sprite, kPictureIcon},
    {"Image", Icon::Sprite, kWidgetIcon},
    {"Label", Icon::Text, kWidgetIcon},
    {"Light2D AmbientLight", Icon::Light, kPictureIcon},
    {"Particles2D Trail2D", Icon::Particles, kPictureIcon},
    {"SoundEmitter2D", Icon::Sound, kPictureIcon},
    {"Script", Icon::Script, theme::kDim},
}};

} // namespace

void PaintNodeIcon(const SceneNode& node, Vec2 center, bool dim) {
    const auto* found = std::ranges::find_if(kNodeIcons, [&](const NodeIcon& each) {
        return std::ranges::any_of(node.data->components, [&](const ComponentTemplate& component) {
            return HasWord(each.components, component.type->name);
        });
    });
    const NodeIcon shown = found != kNodeIcons.end() ? *found : NodeIcon{"", Icon::Node, theme::kDim};
    PaintIcon(shown.icon, center, Faded(shown.color, dim ? 110 : 255));
}

MarkSwitches::MarkSwitches(OpenScene& scene, const SceneNode& node)
    : scene_(scene), node_(node), row_(ItemBox()), hovered_(ImGui::IsItemHovered()) {}

Bounds MarkSwitches::BoxOf(int index) const {
    const float right = row_.max.x - Em(1.3F) * static_cast<float>(index);
    return {{right - Em(1.3F), row_.min.y}, {right, row_.max.y}};
}

float MarkSwitches::Left() const {
    if (hovered_ || scene_.marks.locked.contains(node_.key)) return BoxOf(1).min.x;
    return scene_.marks.hidden.contains(node_.key) ? BoxOf(0).min.x : row_.max.x;
}

bool MarkSwitches::UnderPointer() const { return hovered_ && ImGui::GetMousePos().x >= BoxOf(1).min.x; }

bool MarkSwitches::Click() const {
    if (!UnderPointer()) return false;
    NodeMarks& marks = scene_.marks;
    marks.Toggle(ImGui::GetMousePos().x >= BoxOf(0).min.x ? marks.hidden : marks.locked, {node_.key});
    return true;
}

void MarkSwitches::Paint() const {
    for (const int index : {0, 1}) {
        const Bounds box = BoxOf(index);
        const bool on = (index == 0 ? scene_.marks.hidden : scene_.marks.locked).contains(node_.key);
        const bool pointed = hovered_ && box.Contains(FromGui(ImGui::GetMousePos()));
        LandmarkAt(fmt::format("{} {}", index == 0 ? "Hide" : "Lock", node_.Label()), box, on ? "on" : "");
        if (!on && !hovered_) continue;
        const Icon eye = on ? Icon::ClosedEye : Icon::Eye;
        PaintIcon(index == 0 ? eye : Icon::Lock, box.Center(), on || pointed ? theme::kText : Faded(theme::kDim, 150));
        if (pointed)
            Tooltip(index == 0 ? "Hide it while editing (Ctrl+H)" : "Keep clicks in the scene view off it (Ctrl+L)");
    }
}

} // namespace pinion::editor
