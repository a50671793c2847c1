#include "gameplay/areas/area.h"

#include "gameplay/areas/area_memory.h"

namespace pinion {
namespace {

// The world's axes settle the cases in which a rectangle has been flattened to a line or a point.
std::array<Vec2, 4> PartingAxes(const PlacedArea& rect) {
    return {Perpendicular(rect.halfX), Perpendicular(rect.halfY), Vec2{1, 0}, Vec2{0, 1}};
}

float ReachAlong(const PlacedArea& rect, Vec2 axis) {
    return std::abs(Dot(rect.halfX, axis)) + std::abs(Dot(rect.halfY, axis));
}

bool PartedByAxesOf(const PlacedArea& rect, const PlacedArea& other) {
    return std::ranges::any_of(PartingAxes(rect), [&](Vec2 axis) {
        return axis != Vec2{} &&
               std::abs(Dot(other.center - rect.center, axis)) >= ReachAlong(rect, axis) + ReachAlong(other, axis);
    });
}

bool NearSide(Vec2 fromMiddle, Vec2 half, float radius) {
    const float lengthSquared = LengthSquared(half);
    const float along = lengthSquared > 0 ? std::clamp(Dot(fromMiddle, half) / lengthSquared, -1.F, 1.F) : 0;
    return LengthSquared(fromMiddle - half * along) < radius * radius;
}

bool RectMeetsCircle(const PlacedArea& rect, const PlacedArea& circle) {
    const Vec2 offset = circle.center - rect.center;
    return rect.Contains(circle.center) || NearSide(offset - rect.halfX, rect.halfY, circle.radius) ||
           NearSide(offset + rect.halfX, rect.halfY, circle.radius) ||
           NearSide(offset - rect.halfY, rect.halfX, circle.radius) ||
           NearSide(offset + rect.halfY, rect.halfX, circle.radius);
}

std::optional<float> SweepAreaCircle(Vec2 start, Vec2 move, float radius) {
    if (LengthSquared(start) <= radius * radius) return 0.F;
    const float length = Length(move);
    if (length == 0) return {};
    // Working from the closest approach keeps its precision when the segment is far longer than the radius.
    const Vec2 direction = move / length;
    const float closest = -Dot(start, direction);
    const float miss = Cross(start, direction);
    if (closest < 0 || std::abs(miss) > radius) return {};
    const float distance = std::max(closest - std::sqrt(radius * radius - miss * miss), 0.F);
    return distance <= length ? std::optional(distance / length) : std::nullopt;
}

std::optional<float> SweepAreaRect(Vec2 start, Vec2 move, const PlacedArea& rect) {
    float enter = 0;
    float leave = 1;
    for (const Vec2 axis : PartingAxes(rect)) {
        const float reach = ReachAlong(rect, axis);
        const float at = Dot(start, axis);
        const float speed = Dot(move, axis);
        if (speed == 0) {
            if (std::abs(at) > reach) return {};
            continue;
        }
        enter = std::max(enter, (-Sign(speed) * reach - at) / speed);
        leave = std::min(leave, (Sign(speed) * reach - at) / speed);
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

} // namespace

const EnumInfo& DescribeEnum(AreaShape) {
    static const EnumInfo info{"AreaShape", {"Rect", "Circle"}};
    return info;
}

void Area::RestartTrail(World& world) {
    if (!IsLive(world)) return;
    trail.stage = Trail::Stage::Unstarted;
    world.Service<AreaMemory>().anySwitched = true;
    world.RequestReady();
}

bool AnyAreaSwitched(World& world) { return world.Service<AreaMemory>().anySwitched; }

[[gnu::noinline]] Convex PlacedArea::Outline() const {
    if (shape == AreaShape::Circle) return Convex::Circle(center, radius);
    if (Cross(halfX, halfY) != 0) return Convex::Box({halfX, halfY, center}, {}, {2, 2});
    const Vec2 half = halfX + halfY * (Dot(halfX, halfY) < 0 ? -1.F : 1.F);
    return half == Vec2{} ? Convex::Point(center) : Convex::Segment(center - half, center + half);
}

bool PlacedArea::Contains(Vec2 point) const {
    if (shape == AreaShape::Circle) return LengthSquared(point - center) <= radius * radius;
    return std::ranges::all_of(
        PartingAxes(*this), [&](Vec2 axis) { return std::abs(Dot(point - center, axis)) <= ReachAlong(*this, axis); });
}

bool PlacedArea::Overlaps(const PlacedArea& other) const {
    if (shape != other.shape) {
        return shape == AreaShape::Rect ? RectMeetsCircle(*this, other) : RectMeetsCircle(other, *this);
    }
    if (shape == AreaShape::Rect) return !PartedByAxesOf(*this, other) && !PartedByAxesOf(other, *this);
    return LengthSquared(other.center - center) < (radius + other.radius) * (radius + other.radius);
}

std::optional<float> PlacedArea::Sweep(Vec2 from, Vec2 to) const {
    return shape == AreaShape::Circle ? SweepAreaCircle(from - center, to - from, radius)
                                      : SweepAreaRect(from - center, to - from, *this);
}

} // namespace pinion
