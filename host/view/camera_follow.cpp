#include "view/camera_follow.h"

#include "reflect/describer.h"
#include "view/interpolation.h"
#include "view/virtual_camera.h"

namespace pinion {
namespace {

// The look-ahead eases over this long, so that a quick turn does not throw the view about.
constexpr float kLeadSeconds = 0.4F;

// The part of a gap that closes in `dt`, whatever the frame rate.
float ClosingPart(float dt, float seconds) { return seconds > 0 ? 1 - libm::Exp(-dt / seconds) : 1; }

bool IsAtOrUnder(const World& world, NodeId node, NodeId top) {
    while (node && node != top) node = world.Parent(node);
    return static_cast<bool>(node);
}

} // namespace

Vec2 CameraFollow2D::RestingFocus(const World& world, const ShownPoses& poses) const {
    return poses.Of(world.Alive(Target) ? Target : node).origin;
}

void CameraFollow2D::Chase(Vec2 position, float dt) {
    anchor = Min(Max(anchor, position - DeadZone / 2), position + DeadZone / 2);
    if (dt > 0) lead = Lerp(lead, (position - lastPosition) / dt * LookAhead, ClosingPart(dt, kLeadSeconds));
    Focus = Smoothing > 0 ? Lerp(Focus, anchor + lead, ClosingPart(dt, Smoothing)) : anchor + lead;
}

void CameraFollow2D::Follow(World& world, const ShownPoses& poses, bool snap) {
    const NodeId target = Target ? Target : node;
    if (!world.Alive(target)) return;
    const Vec2 position = poses.Of(target).origin;
    const uint32_t targetTeleports = world.Info(target).teleports;
    if (snap || !followed || (followed == target && teleports != targetTeleports)) {
        Focus = anchor = position;
        lead = travel = {};
    } else {
        // The gap to a new target is no speed to look ahead by.
        if (followed != target) lastPosition = position;
        if (FrameDeltaOf(world, node) > 0) travel = position - lastPosition;
        Chase(position, FrameDeltaOf(world, node));
    }
    lastPosition = position;
    followed = target;
    teleports = targetTeleports;
    if (!IsAtOrUnder(world, target, node) && !IsAtOrUnder(world, node, target)) world.SetWorldPosition(node, Focus);
}

void CameraFollow2D::Describe(Describer<CameraFollow2D>& d) {
    using F = CameraFollow2D;
    d.Named("CameraFollow2D", "Makes its camera follow a node.");
    d.Requires<VirtualCamera2D>();
    d.Authored("Target", &F::Target, "What to follow; with none, its own node.");
    d.Authored("DeadZone", &F::DeadZone, "The size of the box in which the target moves freely, in metres.").AtLeast(0);
    d.Authored("Smoothing", &F::Smoothing, "Seconds to close about two thirds of a gap; 0 is rigid.").AtLeast(0);
    d.Authored("LookAhead", &F::LookAhead, "Seconds of the target's speed to look ahead by, on each axis.")
        .Range(0, 10);
    d.ReadOnly("Focus", &F::Focus, "The point that it has followed to, before the camera's offset and limits.");
    d.Hidden("anchor", &F::anchor);
    d.Hidden("lead", &F::lead);
    d.Hidden("lastPosition", &F::lastPosition);
    d.Hidden("travel", &F::travel).Cosmetic();
    d.Hidden("followed", &F::followed);
    d.Hidden("teleports", &F::teleports);
    d.OnActiveChanged<&F::Forget>();
}

} // namespace pinion
