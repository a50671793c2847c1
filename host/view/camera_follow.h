#pragma once

#include "reflect/registry.h"

namespace pinion {

class ShownPoses;

struct CameraFollow2D : Component {
    static void Describe(Describer<CameraFollow2D>& d);

    /// Moves the focus by one frame, or straight to the target when `snap`.
    void Follow(World& world, const ShownPoses& poses, bool snap);
    /// Where it would look if it were cut to now.
    Vec2 RestingFocus(const World& world, const ShownPoses& poses) const;
    /// Whether Focus is where it has followed something to.
    bool HasFocus() const { return static_cast<bool>(followed); }
    void Forget() { followed = {}; }

    NodeId Target;
    Vec2 DeadZone;
    float Smoothing = 0.15F;
    Vec2 LookAhead;
    Vec2 Focus;

    /// The middle of the dead zone.
    Vec2 anchor;
    Vec2 lead;
    Vec2 lastPosition;
    /// How far the target went in the latest frame in which time passed.
    Vec2 travel;
    NodeId followed;
    uint32_t teleports = 0;

private:
    void Chase(Vec2 position, float dt);
};

} // namespace pinion
