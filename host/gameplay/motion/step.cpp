#include "gameplay/motion/mover.h"

namespace pinion {
namespace {

// An obstacle may be a stack of several shapes, such as tiles.
constexpr int kMostLifts = 8;
// So that a step of exactly StepHeight is climbed, however its height was rounded.
constexpr float kHeightTolerance = 0.3F;

} // namespace

// It rises only as far as each obstacle's top, so that it also finds a low doorway or a niche in a wall.
std::optional<Mover::Footing> Mover::FindFooting(float over, float least, float highest) {
    const float feet = -Reach(-body.up) - (grounded ? body.margin : 0);
    const float clearance = body.margin * (grounded ? 0.5F : 1.5F);
    BodyQuery probe = body;
    probe.detailed = true;
    Footing footing;
    for (int i = 0;; i++) {
        const std::optional<BodyHit> blocker = Cast(probe, right * over);
        footing.over = blocker ? over * blocker->fraction : over;
        if (!blocker || (i > 0 && std::abs(footing.over) >= least)) break;
        const float rise = std::min(blocker->top - feet, highest - footing.lift) + clearance;
        if (i == kMostLifts || rise < Negligible()) return std::nullopt;
        const std::optional<BodyHit> roof = Cast(probe, body.up * rise);
        const float risen = roof ? rise * roof->fraction : rise;
        if (risen < Negligible()) return std::nullopt;
        probe.position += body.up * risen;
        footing.lift += risen;
    }
    probe.position += right * footing.over;
    footing.floor = Cast(probe, -body.up * footing.lift);
    footing.position = probe.position - body.up * (footing.lift * (footing.floor ? footing.floor->fraction : 1));
    footing.height = footing.floor ? footing.floor->height + footing.lift - feet : 0;
    if (footing.height > highest + body.margin * kHeightTolerance) return std::nullopt;
    return footing;
}

// The corner of a step under a rounded body, or the steep side of a step that is low enough.
bool Mover::IsPerch(const BodyHit& hit) const {
    return IsFloor(hit.surface) || hit.top + Reach(-body.up) <= motion_.StepHeight;
}

bool Mover::StepUp(float& distance) {
    if (motion_.StepHeight == 0) return false;
    // However slow it is, it must cross its margin to get onto the step.
    const float least = perched ? std::min(std::abs(distance), 2 * body.margin) : 2 * body.margin;
    const float over = Sign(distance) * std::max(std::abs(distance), least);
    const std::optional<Footing> footing = FindFooting(over, least, motion_.StepHeight);
    if (!footing) return false;
    const bool isSteep = footing->floor && !IsFloor(footing->floor->normal);
    if (isSteep && !IsFloor(footing->floor->surface)) {
        // A bevelled step has a floor a little further on; a steep slope has not.
        const float further = Sign(distance) * (motion_.StepHeight + std::abs(over));
        const std::optional<Footing> beyond = FindFooting(further, std::abs(further), motion_.StepHeight);
        if (!beyond || !beyond->floor || !IsFloor(beyond->floor->surface)) return false;
    }
    body.position = footing->position;
    perched = isSteep;
    if (footing->floor) Stand(*footing->floor, isSteep ? body.up : footing->floor->normal);
    distance = Sign(distance) * std::max(std::abs(distance) - std::abs(footing->over), 0.F);
    return true;
}

} // namespace pinion
