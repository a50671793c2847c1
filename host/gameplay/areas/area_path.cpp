#include "gameplay/areas/area_path.h"

namespace pinion {
namespace {

// A turn is followed in pieces of this many degrees. At the tip of a 3 m blade, that strays by a millimetre.
constexpr float kDegreesInAPiece = 3;
// Shapes that slide along each other only abut, whatever rounding says.
constexpr float kLeastCrossingDepth = 1e-4F;

// All that a shape covers on a straight way between two places: their convex hull.
Convex HullOfAreas(const PlacedArea& from, const PlacedArea& to) {
    if (to.shape == AreaShape::Circle) return Convex::Segment(from.center, to.center, std::min(from.radius, to.radius));
    // From the centre, which keeps their precision far from the origin.
    std::array<Vec2, 8> points;
    std::ranges::copy(PlacedArea{to.shape, from.center - to.center, from.halfX, from.halfY}.Corners(), points.begin());
    std::ranges::copy(PlacedArea{to.shape, {}, to.halfX, to.halfY}.Corners(), points.begin() + 4);
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    // Andrew's monotone chain: one side from left to right, then the other on the way back.
    std::array<Vec2, 16> hull;
    size_t count = 0;
    for (int side = 0; side < 2; side++) {
        const size_t first = count;
        for (const Vec2 point : points) {
            while (count >= first + 2 && Cross(hull[count - 1] - hull[count - 2], point - hull[count - 2]) <= 0)
                count--;
            hull[count++] = point;
        }
        count--;
        std::ranges::reverse(points);
    }
    return Convex::Polygon(to.center, {hull.data(), count});
}

// The poses between two trails. A node turns about its own position, and is swung in an arc by its parent's turn.
class PoseBlend {
public:
    PoseBlend(const World& world, NodeId node, const Trail& from, const Trail& to) : from_(from.pose), to_(to.pose) {
        if (from.HasAxesOf(to)) return;
        turn_ = AngleOf({Dot(from_.axisX, to_.axisX), Cross(from_.axisX, to_.axisX)});
        const NodeId parent = world.Parent(node);
        if (!parent) return;
        const float own = (to.rotation - from.rotation) * (world.WorldTransform(parent).Mirrored() ? -1.F : 1.F);
        swing_ = std::remainder(turn_ - own, 360.F);
    }

    int Pieces() const {
        const float most = std::max(std::abs(turn_), std::abs(swing_));
        return most > kDegreesInAPiece ? static_cast<int>(std::ceil(most / kDegreesInAPiece)) : 1;
    }

    Transform At(float share) const {
        if (share == 1) return to_;
        const Vec2 ahead = Direction(turn_ * share);
        const Vec2 back = Direction(turn_ * (share - 1));
        // The chord of a part of an arc, from that of the whole.
        const float length = std::abs(swing_) < 1 ? share : Direction(swing_ * share / 2).y / Direction(swing_ / 2).y;
        return {Lerp(Rotated(from_.axisX, ahead), Rotated(to_.axisX, back), share),
                Lerp(Rotated(from_.axisY, ahead), Rotated(to_.axisY, back), share),
                from_.origin + Rotated(to_.origin - from_.origin, Direction(swing_ * (share - 1) / 2)) * length};
    }

private:
    const Transform& from_;
    const Transform& to_;
    float turn_ = 0;
    float swing_ = 0;
};

} // namespace

Bounds AreaPath::BoxOfTurn() const {
    const Transform& from = before_.pose;
    const Transform& to = area_.trail.pose;
    // No arc of up to half a turn is further from its chord than half of the chord's length.
    const float chords = Length(to.origin - from.origin) +
                         Length(to.axisX - from.axisX) * (std::abs(area_.Offset.x) + area_.Size.x / 2) +
                         Length(to.axisY - from.axisY) * (std::abs(area_.Offset.y) + area_.Size.y / 2);
    return end_.Box().Joined(area_.PlacedBy(from).Box()).Grown(chords / 2);
}

// The other may have made its move before this area appeared.
Vec2 AreaPath::SharedMove(Vec2 otherMove, Trail::Stage otherStage) const {
    return before_.stage == Trail::Stage::Started && otherStage == Trail::Stage::Followed ? Vec2{} : otherMove;
}

bool AreaPath::Crosses(const World& world, const PlacedArea& other, Vec2 otherMove, Trail::Stage otherStage) const {
    if (!travelled_ || otherStage == Trail::Stage::Unstarted) return false;
    if (!before_.HasAxesOf(area_.trail)) return Crosses(world, other.Outline(), otherMove, otherStage);
    const Vec2 back = before_.pose.origin - area_.trail.pose.origin + SharedMove(otherMove, otherStage);
    if (back == Vec2{}) return false;
    // Bullets come here in thousands, and mostly miss, so the common cases are settled without a hull.
    if (end_.shape == AreaShape::Circle && other.shape == AreaShape::Circle) {
        const Vec2 offset = other.center - end_.center;
        const Vec2 nearest = back * std::clamp(Dot(offset, back) / LengthSquared(back), 0.F, 1.F);
        const float reach = std::max(other.radius + end_.radius - kLeastCrossingDepth, 0.F);
        return LengthSquared(offset - nearest) < reach * reach;
    }
    const Vec2 half = (other.Box().Size() + end_.Box().Size()) / 2;
    const PlacedArea grown{AreaShape::Rect, other.center, {half.x, 0}, {0, half.y}};
    return grown.Sweep(end_.center + back, end_.center) && Crosses(world, other.Outline(), otherMove, otherStage);
}

// The way is taken as the other sees it, so a blade that follows its target at a distance has not hit it.
[[gnu::noinline]] bool AreaPath::Crosses(const World& world, const Convex& other, Vec2 otherMove,
                                         Trail::Stage otherStage) const {
    if (!travelled_ || otherStage == Trail::Stage::Unstarted) return false;
    const Vec2 move = SharedMove(otherMove, otherStage);
    if (move == Vec2{} && before_.pose == area_.trail.pose) return false;
    const PoseBlend blend(world, area_.node, before_, area_.trail);
    PlacedArea from = area_.PlacedBy(before_.pose);
    from.center += move;
    for (int piece = 1, pieces = blend.Pieces(); piece <= pieces; piece++) {
        const float share = static_cast<float>(piece) / static_cast<float>(pieces);
        PlacedArea to = area_.PlacedBy(blend.At(share));
        to.center += move * (1 - share);
        const Bounds box = from.Box().Joined(to.Box());
        if (IsFinite(box.Size()) && box.Overlaps(other.WorldBounds()) &&
            Separate(HullOfAreas(from, to), other).distance < -kLeastCrossingDepth) {
            return true;
        }
        from = to;
    }
    return false;
}

} // namespace pinion
