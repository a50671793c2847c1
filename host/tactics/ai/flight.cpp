#include "tactics/ai/flight.h"

#include "gameplay/motion/steering.h"

namespace pinion {
namespace {

// The chord of such a step strays from the arc by less than a centimetre.
constexpr float kStrideSeconds = 0.05F;
constexpr int kMostStrides = 80;

std::optional<Landing> LedgeAbove(Walker& walker, Vec2 place, Vec2 forward) {
    if (walker.motion.LedgeClimb == 0) return {};
    const Vec2 top = place + walker.motion.Up() * walker.motion.LedgeClimb;
    const Vec2 over = top + forward * walker.HalfSize().x;
    if (!walker.CanWalk(top, over)) return {};
    const Vec2 fall = place - top;
    const std::optional<CastHit> floor = walker.Cast(over, fall);
    if (!floor) return {};
    return Landing{over + fall * floor->fraction + floor->normal * Walker::kGap, {}};
}

} // namespace

std::optional<Landing> ForeseeLanding(Walker& walker, const FlightPlan& plan) {
    Motion2D ghost = walker.motion;
    ghost.Velocity = plan.velocity;
    const Vec2 up = ghost.Up();
    const Vec2 forward = Perpendicular(up) * Sign(plan.steering);
    Vec2 place = walker.position;
    for (int stride = 0; stride < kMostStrides; stride++) {
        const float throttle = walker.Throttle(plan.distance - Dot(place - walker.position, forward));
        ghost.state.steering.x = std::clamp(plan.steering, -throttle, throttle);
        const Vec2 before = ghost.Velocity;
        SteerSideways(ghost, false, kStrideSeconds);
        // By the mean of the sideways speeds, since the real steps are shorter.
        Vec2 move = (before - ghost.Velocity) * (kStrideSeconds / 2);
        move += Fall(ghost, plan.gravity, kStrideSeconds);
        for (int slide = 0; slide < 2 && move != Vec2{}; slide++) {
            const std::optional<CastHit> hit = walker.Cast(place, move);
            place += hit ? move * hit->fraction + hit->normal * Walker::kGap : move;
            if (Dot(walker.position - place, up) > plan.drop) return {};
            if (!hit) break;
            if (Dot(hit->normal, up) >= ghost.state.floorCosine) return Landing{place, ghost.Velocity};
            if (const std::optional<Landing> ledge = LedgeAbove(walker, place, forward)) return ledge;
            move = (move - hit->normal * Dot(move, hit->normal)) * (1 - hit->fraction);
            ghost.Velocity -= hit->normal * std::min(Dot(ghost.Velocity, hit->normal), 0.F);
        }
    }
    return {};
}

} // namespace pinion
