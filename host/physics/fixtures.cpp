// Box2D's asserts are live and abort the process. So polygons are filled in here and never by b2PolygonShape::Set,
// fixtures have no density for it to divide by, and shapes too small for it become circles.
#include "physics/fixtures.h"

#include "contracts/rigid_body2d.h"
#include "world/world.h"

namespace pinion {
namespace {

// Box2D's polygons rest 15 mm apart. Each is drawn in by half of that, so that a crate sits on the floor.
constexpr float kInset = b2_polygonRadius - b2_linearSlop / 2;
constexpr float kThinnest = 0.002F;
// Box2D's own filter has 16 bits and is not used, so its group holds the one-way direction: 1 + tenths of a degree.
constexpr float kOneWayStepsPerDegree = 10;

// Leaves the shape as it is when it is too thin to lose so much.
Convex DrawnIn(const Convex& shape) {
    Convex inner = shape;
    for (int i = 0; i < shape.count; i++) {
        const Vec2 before = shape.normals[(i + shape.count - 1) % shape.count];
        inner.points[i] -= (before + shape.normals[i]) * (kInset / std::max(1 + Dot(before, shape.normals[i]), 1e-6F));
    }
    for (int i = 0; i < shape.count; i++) {
        const Vec2 edge = inner.points[(i + 1) % shape.count] - inner.points[i];
        if (Dot(edge, Perpendicular(shape.normals[i])) < kThinnest) return shape;
    }
    return inner;
}

class FixtureMaker {
public:
    FixtureMaker(b2Body& body, const WorldShape& shape, const Transform& pose, Vec2 center)
        : body_(body), offset_(shape.convex.origin - pose.origin - center), turn_(Direction(-pose.Rotation())) {
        definition_.friction = shape.friction;
        definition_.restitution = shape.restitution;
        definition_.userData.pointer = std::bit_cast<uintptr_t>(LayerAndMask{shape.layer, shape.mask});
        if (shape.OneWay()) {
            const float degrees = AngleOf(Rotated(shape.oneWayUp, turn_)) + 360;
            definition_.filter.groupIndex = static_cast<int16>(1 + std::lround(degrees * kOneWayStepsPerDegree));
        }
    }

    void AddCircle(Vec2 center, float radius) {
        b2CircleShape circle;
        circle.m_p = Place(center);
        circle.m_radius = std::max(radius, b2_linearSlop);
        Add(circle);
    }

    void AddPolygon(const Convex& outline) {
        const Vec2 size = outline.extent.Size();
        if (outline.count < 3 || std::max(size.x, size.y) < 2 * b2_linearSlop)
            return AddCircle(outline.extent.Center(), 0);
        const Convex shape = DrawnIn(outline);
        b2PolygonShape polygon;
        polygon.m_count = shape.count;
        for (int i = 0; i < shape.count; i++) {
            polygon.m_vertices[i] = Place(shape.points[i]);
            polygon.m_normals[i] = ToBox2D(Rotated(shape.normals[i], turn_));
            polygon.m_centroid += (1.F / static_cast<float>(shape.count)) * polygon.m_vertices[i];
        }
        Add(polygon);
    }

    // Also for the segments of a chain: Box2D's edges do not collide with one another.
    void AddBar(Vec2 from, Vec2 to, float halfWidth) {
        const Vec2 side = Perpendicular(Normalized(to - from)) * std::max(halfWidth, kThinnest);
        AddPolygon(Convex::Polygon({}, std::array{from - side, to - side, to + side, from + side}));
    }

private:
    b2Vec2 Place(Vec2 point) const { return ToBox2D(Rotated(point + offset_, turn_)); }
    void Add(const b2Shape& shape) {
        definition_.shape = &shape;
        body_.CreateFixture(&definition_);
    }

    b2Body& body_;
    Vec2 offset_;
    Vec2 turn_;
    b2FixtureDef definition_;
};

} // namespace

Vec2 OneWayUpOf(const b2Fixture* fixture) {
    const int16 code = fixture->GetFilterData().groupIndex;
    if (code == 0) return {};
    const Vec2 local = Direction(static_cast<float>(code - 1) / kOneWayStepsPerDegree);
    return FromBox2D(fixture->GetBody()->GetWorldVector(ToBox2D(local)));
}

void AddFixtures(b2Body& body, const WorldShape& shape, const Transform& pose, Vec2 center) {
    FixtureMaker maker(body, shape, pose, center);
    const Convex& convex = shape.convex;
    if (convex.count > 2) return maker.AddPolygon(convex);
    if (convex.count == 2) maker.AddBar(convex.points[0], convex.points[1], convex.radius);
    if (convex.count == 2 && convex.radius == 0) return;
    for (const Vec2 point : convex.Points()) maker.AddCircle(point, convex.radius);
}

uint64_t FixtureSignature(const World& world, NodeId node, const Transform& pose) {
    Hasher hasher;
    // Rounded, because the scale of a turning node wavers in its last bits.
    const Vec2 scale = pose.Scale() * 1024;
    hasher.Add(Vec2{std::round(scale.x), std::round(scale.y)});
    for (const Collider2D& c : world.GetAll<Collider2D>(node)) {
        hasher.Add(
            std::array{c.Size.x, c.Size.y, c.Offset.x, c.Offset.y, c.Rotation, c.Friction, c.Restitution, c.Density});
        hasher.Add(std::array{static_cast<uint32_t>(c.Shape), c.Layer, c.Mask, uint32_t{c.Sensor}, uint32_t{c.OneWay}});
        hasher.Add(c.Points);
    }
    return hasher.Result();
}

} // namespace pinion
