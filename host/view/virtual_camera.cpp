#include "view/virtual_camera.h"

#include "reflect/describer.h"
#include "world/input.h"

namespace pinion {

Vec2 VirtualCamera2D::Limited(Vec2 center, Vec2 viewSize) const {
    // A room smaller than the view is centred.
    const auto limit = [](float value, float low, float high) {
        return low <= high ? std::clamp(value, low, high) : (low + high) / 2;
    };
    const Vec2 low = LimitMin + viewSize / 2;
    const Vec2 high = LimitMax - viewSize / 2;
    return {limit(center.x, low.x, high.x), limit(center.y, low.y, high.y)};
}

void VirtualCamera2D::SetPlayer(const World& world, int player) {
    FindOwner(world, player);
    Player = player;
}

void VirtualCamera2D::Check(const World& world, SourcePosition position, Diagnostics& diagnostics) const {
    CheckOwner(world, Player, position, diagnostics);
    if (LimitMin.x <= LimitMax.x && LimitMin.y <= LimitMax.y) return;
    diagnostics.Error(position, "VirtualCamera2D.LimitMin must be above and to the left of LimitMax; y is down");
}

void VirtualCamera2D::Describe(Describer<VirtualCamera2D>& d) {
    using C = VirtualCamera2D;
    d.Named("VirtualCamera2D", "A point of view. The enabled one with the highest priority is shown.");
    d.Authored("Zoom", &C::Zoom, "At 2, everything is twice as large.").Range(0.001F, 1000);
    d.Authored("Priority", &C::Priority, "The highest is shown; of equals, the last in the scene.");
    d.Authored("Player", &C::Player,
               "Whose view it is, from 0; or -1 for everyone's. Several players split the screen.")
        .Range(kEveryone, kMaxPlayers - 1)
        .SetBy<&C::SetPlayer>();
    d.Authored("Offset", &C::Offset, "Moves the middle of the view, in metres.");
    d.Authored("LimitMin", &C::LimitMin, "The top left corner of what it may show, in the world.");
    d.Authored("LimitMax", &C::LimitMax, "The bottom right corner of what it may show, in the world.");
    d.Authored("BlendTime", &C::BlendTime, "Seconds that the view takes to come over from another camera.").AtLeast(0);
    d.Authored("Background", &C::Background, "The colour behind everything.");
    d.Authored("MinOrder", &C::MinOrder, "It does not show what has a lower draw order.").Range(-kMaxOrder, kMaxOrder);
    d.Authored("MaxOrder", &C::MaxOrder, "It does not show what has a higher draw order.").Range(-kMaxOrder, kMaxOrder);
    d.Check<&C::Check>();
}

} // namespace pinion
