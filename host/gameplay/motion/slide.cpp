#include "gameplay/motion/mover.h"

#include <utility>

namespace pinion {
namespace {

Vec2 Deflected(Vec2 motion, Vec2 normal) { return motion - normal * std::min(Dot(motion, normal), 0.F); }

} // namespace

// Sideways speed is the same on a slope as on the level.
Vec2 Mover::AlongFloor(float distance, Vec2 normal) const {
    return (right - body.up * (Dot(right, normal) / Dot(body.up, normal))) * distance;
}

// Pressing on a wall neither lifts a body nor holds it up: the vertical part goes on as if there were no press.
Vec2 Mover::AlongWall(Vec2 motion, Vec2 normal) const {
    const Vec2 vertical = body.up * Dot(motion, body.up);
    const float pressing = -Dot(motion - vertical, normal);
    if (pressing <= 0) return Deflected(motion, normal);
    const float room = Dot(vertical, normal);
    return room < 0 ? Deflected(vertical, normal) : vertical + (motion - vertical) * std::min(room / pressing, 1.F);
}

void Mover::Stand(const BodyHit& hit, Vec2 normal) {
    grounded = true;
    floor = {hit.node, normal, hit.oneWay, hit.movesLate};
}

void Mover::NoteBlock(Vec2 normal, float side) {
    (IsCeiling(normal) ? ceilingNormal : wallNormal) = normal;
    if (Dot(normal, right) * side < 0) stoppedSide = Sign(side);
}

void Mover::Walk(float distance) {
    const Vec2 start = body.position;
    bool levelled = false;
    for (int i = 0; i < kMostSlides && distance != 0; i++) {
        const std::optional<BodyHit> hit = Advance(AlongFloor(distance, floor.normal));
        if (!hit) break;
        distance *= 1 - hit->fraction;
        if (IsFloor(hit->normal)) {
            Stand(*hit, hit->normal);
        } else if (Dot(hit->normal, right) * distance >= 0) {
            // Only the slope's rise or fall ran into it, as at a crest under a low roof.
            if (std::exchange(levelled, true)) {
                NoteBlock(-right * Sign(distance), distance);
                break;
            }
            floor.normal = body.up;
        } else if (IsCeiling(hit->normal) || !StepUp(distance)) {
            NoteBlock(hit->normal, distance);
            break;
        }
    }
    // What it has just risen is added, so that no speed throws it off a crest.
    const float risen = motion_.SnapToGround > 0 ? std::max(Dot(body.position - start, body.up), 0.F) : 0;
    Snap(std::max(motion_.SnapToGround, perched ? motion_.StepHeight : 0) + risen);
}

void Mover::Snap(float reach) {
    const Vec2 start = body.position;
    const Vec2 down = -body.up * (reach + body.margin);
    body.detailed = perched;
    const std::optional<BodyHit> hit = Advance(down);
    body.detailed = false;
    perched = perched && hit && !IsFloor(hit->normal) && IsPerch(*hit);
    grounded = false;
    if (hit && (perched || IsFloor(hit->normal))) {
        Stand(*hit, perched ? body.up : hit->normal);
    } else if (hit) {
        SlideToSupport(*hit, down * (1 - hit->fraction));
    }
    if (!grounded || LengthSquared(body.position - start) < Negligible() * Negligible()) body.position = start;
}

// From a steep surface, down to a floor at its foot or into a notch between it and another.
void Mover::SlideToSupport(BodyHit wall, Vec2 motion) {
    for (int i = 1; i < kMostSlides; i++) {
        // The rest of the drop is kept whole, but never bought with more than as much again sideways.
        const float drop = -Dot(motion, body.up);
        const Vec2 along = Deflected(-body.up * drop, wall.normal);
        motion = along / std::max(LengthSquared(along) / (drop * drop), 0.5F);
        if (!(drop > 0) || motion == Vec2{}) return;
        const std::optional<BodyHit> hit = Advance(motion);
        if (!hit) return;
        if (IsFloor(hit->normal)) return Stand(*hit, hit->normal);
        if (IsWedge(wall.normal, hit->normal) && Length(motion) * hit->fraction < Negligible())
            return Stand(*hit, body.up);
        wall = *hit;
        motion *= 1 - hit->fraction;
    }
}

void Mover::CatchSinkingFloor() {
    const float reach = motion_.SnapToGround;
    const std::optional<BodyHit> hit = Cast(body, -body.up * reach);
    if (!hit || !IsFloor(hit->normal)) return;
    const float sunk = -Dot(physics_.BodyVelocity(hit->node, body.position), body.up) * world_.time.FixedDelta;
    if (sunk > 0 && reach * hit->fraction <= sunk + body.margin) Snap(reach);
}

// The side of a rounded foot can meet the corner of a one-way floor that the foot itself has never been above.
std::optional<BodyHit> Mover::PassOneWayCorner(Vec2 start, const BodyHit& hit, Vec2 motion, float fallen) {
    BodyQuery probe = body;
    probe.position = start;
    probe.detailed = true;
    const std::optional<BodyHit> corner = Cast(probe, motion);
    const bool onEdge = !corner || Dot(corner->normal, corner->surface) > 0.9999F;
    if (onEdge || corner->height <= fallen - Reach(-body.up) + body.margin) return hit;
    probe.ignoreOneWay = true;
    const std::optional<BodyHit> solid = Cast(probe, motion);
    body.position = start + motion * (solid ? solid->fraction : 1);
    return solid;
}

void Mover::Fly(Vec2 motion, float fallen) {
    grounded = perched = false;
    Vec2 previous;
    for (int i = 0; i < kMostSlides && motion != Vec2{}; i++) {
        const Vec2 start = body.position;
        std::optional<BodyHit> hit = Advance(motion);
        if (hit && hit->oneWay && hit->normal != body.up) hit = PassOneWayCorner(start, *hit, motion, fallen);
        if (!hit) return;
        const Vec2 normal = hit->normal;
        const bool wedged = IsWedge(previous, normal) && Length(motion) * hit->fraction < Negligible();
        motion *= 1 - hit->fraction;
        const float side = Dot(motion, right);
        const float rise = Dot(motion, body.up);
        if (IsFloor(normal)) {
            motion = AlongFloor(side, normal);
            // A jump that still has most of the slope's own rise skims it, so that one can jump while running uphill.
            if (rise > 0 && rise > Dot(motion, body.up) / 2) continue;
            Stand(*hit, normal);
            Walk(side);
            // It only brushed a corner, and the rest of its fall is still to come.
            motion = grounded ? Vec2{} : body.up * std::min(rise, 0.F);
            continue;
        }
        // Between two steep slopes it would otherwise fall for ever, unable to jump.
        if (wedged && rise < 0 && !IsCeiling(normal) && !IsCeiling(previous)) return Stand(*hit, body.up);
        if (wedged && rise > 0) {
            ceilingNormal = -body.up;
            return;
        }
        const bool ceiling = IsCeiling(normal);
        NoteBlock(normal, ceiling && !wedged ? 0 : side);
        motion = ceiling ? Deflected(motion - body.up * std::max(rise, 0.F), normal) : AlongWall(motion, normal);
        previous = normal;
    }
}

Vec2 Mover::Slide(Vec2 motion, Vec2 velocity) {
    const Vec2 wanted = motion;
    Vec2 previous;
    for (int i = 0; i < kMostSlides && Dot(motion, wanted) > 0; i++) {
        const std::optional<BodyHit> hit = Advance(motion);
        if (!hit) break;
        wallNormal = hit->normal;
        motion = Deflected(motion * (1 - hit->fraction), wallNormal);
        velocity = Deflected(velocity, wallNormal);
        // In a corner, each wall would send it back into the other.
        if (Dot(motion, previous) < -1e-3F * Length(motion)) return {};
        previous = wallNormal;
    }
    return velocity;
}

bool Mover::Carry(NodeId platform, Vec2 motion) {
    body.ignore = platform;
    Slide(motion, {});
    body.ignore = {};
    return std::exchange(wallNormal, {}) == Vec2{};
}

NodeId Mover::InTheWay(NodeId platform, Vec2 motion) {
    BodyQuery probe = body;
    probe.ignore = platform;
    const std::optional<BodyHit> hit = Cast(probe, motion);
    return hit ? hit->node : NodeId{};
}

} // namespace pinion
