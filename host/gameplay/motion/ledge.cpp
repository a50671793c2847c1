#include "gameplay/motion/ledge.h"

namespace pinion {

NodeId TryClimb(const World& world, Motion2D& motion, Mover& mover) {
    const float side = Sign(motion.state.steering.x);
    if (motion.LedgeClimb == 0 || mover.grounded || motion.Dashing || Dot(mover.wallNormal, mover.right) * side >= 0)
        return {};
    const float width = mover.Reach(mover.right) + mover.Reach(-mover.right);
    // Wholly onto the ledge; or, if it is narrow, until its middle is.
    for (const float share : {1.F, 0.5F}) {
        const float over = width * share + 2 * mover.body.margin;
        const std::optional<Mover::Footing> footing = mover.FindFooting(side * over, over, motion.LedgeClimb);
        if (!footing || !footing->floor || footing->height <= 0 || !mover.IsFloor(footing->floor->normal)) continue;
        motion.Climbing = true;
        motion.Velocity = {};
        motion.state.cuttable = false;
        motion.state.coyoteSteps = 0;
        motion.state.action = {footing->over, footing->lift};
        motion.state.actionSteps = std::max(world.time.StepsIn(motion.ClimbTime), 1);
        return footing->floor->node;
    }
    return {};
}

void Climb(World& world, Motion2D& motion, Mover& mover) {
    Vec2& left = motion.state.action;
    const float distance = (std::abs(left.x) + left.y) / static_cast<float>(motion.state.actionSteps--);
    const float rise = std::min(distance, left.y);
    const float over = Sign(left.x) * (distance - rise);
    left -= {over, rise};
    motion.Velocity = {};
    for (const Vec2 leg : {mover.body.up * rise, mover.right * over}) {
        const std::optional<BodyHit> hit = leg != Vec2{} ? mover.Advance(leg) : std::nullopt;
        if (hit && Length(leg) * (1 - hit->fraction) > mover.body.margin && !mover.IsFloor(hit->normal)) {
            motion.Climbing = false;
            return;
        }
    }
    if (motion.state.actionSteps > 0) return;
    motion.Climbing = false;
    mover.Snap(motion.LedgeClimb);
    world.Emit(Motion2D::Climbed, motion.node);
}

} // namespace pinion
