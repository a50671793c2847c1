#include "editor/play/live_gauges.h"

#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "gameplay/health.h"
#include "gameplay/lifetime.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/state_machine.h"
#include "world/world.h"

namespace pinion::editor {
namespace {

void GaugeBar(std::string_view landmark, std::string_view text, float share, uint32_t color, float width) {
    ImGui::Dummy({std::max(width, 1.F), ImGui::GetFrameHeight()});
    Landmark(landmark, text);
    const Bounds box = ItemBox();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    list.AddRectFilled(ToGui(box.min), ToGui(box.max), theme::kField, rounding);
    if (share > 0) {
        list.AddRectFilled(ToGui(box.min), {Lerp(box.min.x, box.max.x, std::min(share, 1.F)), box.max.y},
                           Faded(color, 120), rounding);
    }
    const Vec2 corner = Max(box.Center() - TextSize(text) / 2, box.min);
    PaintText({std::round(corner.x), std::round(corner.y)}, text, share > 0 ? theme::kText : theme::kDim, width);
}

void DrawContacts(const Motion2D& motion, float width) {
    const float each = std::floor((width - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
    GaugeBar("Floor contact", "Floor", motion.Grounded ? 1 : 0, theme::kGood, each);
    ImGui::SameLine();
    const std::string_view wall = !motion.OnWall ? "Wall" : motion.WallNormal.x > 0 ? "◂ Wall" : "Wall ▸";
    GaugeBar("Wall contact", wall, motion.OnWall ? 1 : 0, theme::kGood, each);
    ImGui::SameLine();
    GaugeBar("Ceiling contact", "Ceiling", motion.OnCeiling ? 1 : 0, theme::kGood, each);
}

void DrawHealthBar(const Health& health, float width) {
    const float share = health.Hp / health.Max;
    const std::string_view note = health.Dead ? ", dead" : health.Invulnerable ? ", invulnerable" : "";
    GaugeBar("Health bar", fmt::format("{:g} of {:g}{}", health.Hp, health.Max, note), share,
             share > 0.3F ? theme::kGood : theme::kError, width);
}

} // namespace

void DrawLiveGauges(const World& world, NodeId node) {
    const float width = ImGui::GetContentRegionAvail().x;
    if (const Motion2D* motion = world.Get<Motion2D>(node)) DrawContacts(*motion, width);
    if (const Health* health = world.Get<Health>(node)) DrawHealthBar(*health, width);
    if (const StateMachine* machine = world.Get<StateMachine>(node)) {
        const bool started = !machine->Current.Empty();
        GaugeBar("State",
                 started ? fmt::format("{} for {:.2f} s", machine->Current.View(), machine->Time) : "No state yet",
                 started ? 1 : 0, theme::kAccent, width);
    }
    if (const Lifetime* lifetime = world.Get<Lifetime>(node)) {
        GaugeBar("Seconds left", fmt::format("{:.2f} s left", lifetime->Remaining),
                 lifetime->Seconds > 0 ? lifetime->Remaining / lifetime->Seconds : 0, theme::kWarning, width);
    }
}

} // namespace pinion::editor
