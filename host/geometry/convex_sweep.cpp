// Separation and sweeps by separating axes on the true shapes, in relative coordinates. Unlike b2ShapeCast, whose
// normals are up to 36 degrees off and which catches on seams, these give an edge's own normal.
#include "geometry/convex.h"

#include "core/float4.h"

#include <limits>

namespace pinion {
namespace {

constexpr float kEndless = std::numeric_limits<float>::max();
constexpr float kCoreTouch = 1e-6F;
// Motion this close to parallel, as a share of its length, runs along a surface and not into it.
constexpr float kGrazing = 1e-4F;

int EdgeCount(const Convex& shape) { return shape.count > 1 ? shape.count : 0; }

// For these the edge normals are all the axes there are.
bool AreSharp(const Convex& a, const Convex& b) { return a.radius + b.radius == 0 && (a.count > 2 || b.count > 2); }

// Up to four unit vectors, and the gap between two shapes' cores along each. A lane that is not used has an endless
// overlap.
struct Axes {
    Vec2 Normal(int lane) const { return {x[lane], y[lane]}; }

    Float4 x;
    Float4 y;
    Float4 gap;
};

// Along the normals of `b`, from edge `first` on. `offset` leads from the origin of `b` to that of `a`.
Axes EdgeAxes(const Convex& a, Vec2 offset, const Convex& b, int first, float sign) {
    const auto split = [first](const std::array<Vec2, Convex::kMaxPoints>& all) {
        const Float4 low = Load4(&all[first]);
        const Float4 high = Load4(&all[first + 2]);
        return std::array{Shuffle<0, 2, 4, 6>(low, high), Shuffle<1, 3, 5, 7>(low, high)};
    };
    const auto [x, y] = split(b.normals);
    const auto [pointX, pointY] = split(b.points);
    Float4 lowest;
    if (a.upright) {
        lowest = Min4(x * a.extent.min.x, x * a.extent.max.x) + Min4(y * a.extent.min.y, y * a.extent.max.y);
    } else {
        Float4 reach = a.points[0].x * -x + a.points[0].y * -y;
        for (int i = 1; i < a.count; i++) reach = Max4(reach, a.points[i].x * -x + a.points[i].y * -y);
        lowest = a.radius - (reach + a.radius);
    }
    const Float4 gap = lowest + ((offset.x - pointX) * x + (offset.y - pointY) * y);
    const Int4 used = Int4{0, 1, 2, 3} < b.count - first;
    return {Where(used, x * sign), Where(used, y * sign), used ? gap : Splat(-kEndless)};
}

Axes UprightAxes(const Convex& a, Vec2 offset, const Convex& b) {
    const Float4 own = Box4::Of(a.extent).sides;
    const Float4 other = Box4::Of(b.extent).sides;
    const Float4 both = Pack(offset, offset);
    const Float4 gaps =
        Shuffle<1, 0, 6, 7>(other - both - Shuffle<2, 3, 0, 1>(own), both - other + Shuffle<2, 3, 0, 1>(own));
    return {Float4{0, -1, 1, 0}, Float4{-1, 0, 0, 1}, gaps + (a.radius + b.radius)};
}

// Calls visit(axes) with all the axes between the shapes' cores, until it returns false. Their order breaks ties.
template <class Visit> bool EachAxes(const Convex& a, Vec2 offset, const Convex& b, Visit visit) {
    for (int first = 0; !b.upright && first < EdgeCount(b); first += 4) {
        if (!visit(EdgeAxes(a, offset, b, first, 1))) return false;
    }
    if ((a.upright || b.upright) && !visit(UprightAxes(a, offset, b))) return false;
    for (int first = 0; !a.upright && first < EdgeCount(a); first += 4) {
        if (!visit(EdgeAxes(b, -offset, a, first, -1))) return false;
    }
    return true;
}

// The first of the axes with the widest gap.
[[gnu::flatten, gnu::noinline]] Separation WidestGap(const Convex& a, Vec2 offset, const Convex& b) {
    Separation best{-kEndless, {}};
    EachAxes(a, offset, b, [&](const Axes& axes) {
        const Float4 pairs = Max4(axes.gap, Shuffle<2, 3, 0, 1>(axes.gap));
        const unsigned widest =
            LanesOf((axes.gap == Max4(pairs, Shuffle<1, 0, 3, 2>(pairs))) & (axes.gap > best.distance));
        if (widest != 0) best = {axes.gap[std::countr_zero(widest)], axes.Normal(std::countr_zero(widest))};
        return true;
    });
    return best;
}

bool IsBesideEdge(const Convex& shape, int edge, Vec2 fromStart) {
    const Vec2 along = shape.points[edge + 1 < shape.count ? edge + 1 : 0] - shape.points[edge];
    const float position = Dot(fromStart, along);
    return position >= 0 && position <= LengthSquared(along);
}

// Calls visit(edge, point) for each edge of `b` and corner of `a`, with the corner relative to the edge's start.
template <class Visit> void EachCornerAndEdge(const Convex& a, Vec2 offset, const Convex& b, Visit visit) {
    for (int i = 0; i < EdgeCount(b); i++) {
        for (const Vec2 point : a.Points()) visit(i, offset - b.points[i] + point);
    }
}

[[gnu::noinline]] Separation BetweenCores(const Convex& a, Vec2 offset, const Convex& b) {
    Separation best{kEndless, {0, -1}};
    const auto tryEdges = [&](const Convex& corners, Vec2 from, const Convex& edges, float sign) {
        EachCornerAndEdge(corners, from, edges, [&](int edge, Vec2 point) {
            const float gap = Dot(point, edges.normals[edge]);
            if (gap >= -kCoreTouch && gap < best.distance && IsBesideEdge(edges, edge, point)) {
                best = {gap, edges.normals[edge] * sign};
            }
        });
    };
    tryEdges(a, offset, b, 1);
    tryEdges(b, -offset, a, -1);
    for (const Vec2 corner : b.Points()) {
        for (const Vec2 point : a.Points()) {
            const Vec2 between = offset - corner + point;
            if (LengthSquared(between) >= best.distance * best.distance) continue;
            const float distance = Length(between);
            best = {distance, distance > kCoreTouch ? between / distance : best.normal};
        }
    }
    return best;
}

Separation SeparateAt(const Convex& a, Vec2 offset, const Convex& b) {
    if (a.count == 1 && b.count == 1 && !a.upright && !b.upright) {
        // Crowds are mostly circles.
        const Vec2 between = offset - b.points[0] + a.points[0];
        const float distance = std::min(Length(between), kEndless);
        return {distance - (a.radius + b.radius),
                distance > kCoreTouch && distance < kEndless ? between / distance : Vec2{0, -1}};
    }
    Separation best = WidestGap(a, offset, b);
    if (AreSharp(a, b)) return best;
    if (best.distance > -kCoreTouch || best.normal == Vec2{}) best = BetweenCores(a, offset, b);
    best.distance -= a.radius + b.radius;
    return best;
}

struct SweepRule {
    /// How much the shapes are grown.
    float skin = 0;
    /// The least speed into a surface that counts.
    float approach = 0;
    /// How much further off it will stop. An edge counts if the shape is beside it by then, even when at a shallow
    /// angle it would pass its end before touching: or else a body would sink into its margin along a wall of tiles.
    float backOff = 0;
};

std::optional<Impact> SweepSharp(const Convex& a, Vec2 offset, Vec2 motion, const Convex& b, SweepRule rule) {
    Impact entry{-1, {}};
    float exit = kEndless;
    const bool mayHit = EachAxes(a, offset, b, [&](const Axes& axes) {
        const Float4 speed = -(axes.x * motion.x + axes.y * motion.y);
        const Float4 room = axes.gap - rule.skin;
        const Int4 ahead = room > 0;
        if (LanesOf(ahead & (speed <= rule.approach)) != 0) return false;
        for (unsigned lanes = LanesOf(ahead); lanes != 0; lanes &= lanes - 1) {
            const int i = std::countr_zero(lanes);
            if (room[i] > entry.fraction * speed[i]) entry = {room[i] / speed[i], axes.Normal(i)};
        }
        for (unsigned lanes = LanesOf(~ahead & (speed < 0)); lanes != 0; lanes &= lanes - 1) {
            const int i = std::countr_zero(lanes);
            if (room[i] > exit * speed[i]) exit = room[i] / speed[i];
        }
        return true;
    });
    if (!mayHit) return std::nullopt;
    if (entry.fraction > exit && entry.fraction + rule.backOff / Dot(entry.normal, motion) > exit) return std::nullopt;
    if (entry.fraction >= 0) return entry;
    const Separation inside = WidestGap(a, offset, b);
    return Impact{0, inside.normal, std::max(-inside.distance, 0.F)};
}

void SweepCorners(Vec2 between, Vec2 motion, float radius, Impact& best) {
    // From the point of closest approach, which keeps its precision for a long ray.
    const float speedSquared = LengthSquared(motion);
    const float closest = -Dot(between, motion) / speedSquared;
    const Vec2 miss = between + motion * closest;
    const float spare = radius * radius - LengthSquared(miss);
    if (closest <= 0 || spare < 0) return;
    const float back = std::sqrt(spare / speedSquared);
    if (closest - back >= best.fraction) return;
    best = {std::max(closest - back, 0.F), Normalized(radius > 0 ? miss - motion * back : -motion)};
}

[[gnu::noinline]] std::optional<Impact> SweepRounded(const Convex& a, Vec2 offset, Vec2 motion, const Convex& b,
                                                     SweepRule rule) {
    const Separation start = SeparateAt(a, offset, b);
    if (start.distance <= rule.skin) return Impact{0, start.normal, std::max(-start.distance, 0.F)};
    // The distance between convex shapes never falls again once it has stopped falling.
    if (-Dot(start.normal, motion) <= rule.approach) return std::nullopt;
    const float radius = a.radius + b.radius + rule.skin;
    Impact best{kEndless, {}};
    const auto tryEdges = [&](const Convex& corners, Vec2 from, const Convex& edges, float sign) {
        EachCornerAndEdge(corners, from, edges, [&](int edge, Vec2 point) {
            const Vec2 normal = edges.normals[edge];
            const float speed = -Dot(normal, motion) * sign;
            const float gap = Dot(point, normal);
            if (speed <= 0 || gap < 0) return;
            const float fraction = std::max(gap - radius, 0.F) / speed;
            const auto isBeside = [&](float at) { return IsBesideEdge(edges, edge, point + motion * (at * sign)); };
            if (fraction < best.fraction &&
                (isBeside(fraction) || isBeside(std::max(fraction - rule.backOff / speed, 0.F)))) {
                best = {fraction, normal * sign};
            }
        });
    };
    tryEdges(a, offset, b, 1);
    tryEdges(b, -offset, a, -1);
    for (const Vec2 corner : b.Points()) {
        for (const Vec2 point : a.Points()) SweepCorners(offset - corner + point, motion, radius, best);
    }
    return best.fraction < kEndless ? std::optional(best) : std::nullopt;
}

// The fraction may exceed 1.
std::optional<Impact> SweepEndlessly(const Convex& a, Vec2 at, Vec2 motion, const Convex& b, SweepRule rule) {
    const Vec2 offset = at - b.origin;
    // For two boxes the compiler then leaves out the loops over edges.
    if (a.upright && b.upright && b.count == 4) return SweepSharp(a, offset, motion, b, rule);
    return AreSharp(a, b) ? SweepSharp(a, offset, motion, b, rule) : SweepRounded(a, offset, motion, b, rule);
}

} // namespace

Separation Separate(const Convex& a, Vec2 at, const Convex& b) { return SeparateAt(a, at - b.origin, b); }

[[gnu::flatten]] std::optional<Impact> Sweep(const Convex& a, Vec2 at, Vec2 motion, const Convex& b) {
    const std::optional<Impact> impact = SweepEndlessly(a, at, motion, b, {});
    return impact && impact->fraction <= 1 ? impact : std::nullopt;
}

[[gnu::flatten]] std::optional<Impact> SweepWithMargin(const Convex& a, Vec2 at, Vec2 motion, const Convex& b,
                                                       float margin) {
    const SweepRule rule{margin * kSkinShare, kGrazing * (std::abs(motion.x) + std::abs(motion.y)),
                         margin * (1 - kSkinShare)};
    const std::optional<Impact> impact = SweepEndlessly(a, at, motion, b, rule);
    if (!impact) return std::nullopt;
    const float speed = -Dot(impact->normal, motion);
    if (speed <= rule.approach) return std::nullopt;
    const float fraction = impact->fraction - rule.backOff / speed;
    // A vanishingly short motion gives infinity less infinity.
    if (!(fraction < 1)) return std::nullopt;
    return Impact{std::max(fraction, 0.F), impact->normal, impact->depth};
}

} // namespace pinion
