#include "physics/queries.h"

#include "physics/one_way.h"

#include <tuple>

namespace pinion {
namespace {

// A long cast looks into the broad phase a stretch at a time, and stops at the first stretch with a hit.
constexpr float kStretchMetres = 6;
constexpr float kMostStretches = 512;
// A ray that starts this little below a one-way top still counts as coming from above.
constexpr float kOneWaySlack = 5e-3F;

void RequireFinite(const Convex& shape, Vec2 motion) {
    const Bounds bounds = shape.WorldBounds();
    const auto usable = [](Vec2 v) {
        return std::abs(v.x) <= 4 * kLargestNumber && std::abs(v.y) <= 4 * kLargestNumber;
    };
    if (!usable(bounds.min) || !usable(bounds.max) || !usable(motion)) Fail("a physics query needs finite numbers");
    if (shape.radius < 0) Fail("a physics query needs a radius of at least 0, not {}", shape.radius);
}

struct Stretch {
    double from = 0;
    double to = 1;
};

// The fractions of the motion between which `moving` overlaps `fixed`.
Stretch ClipTo(const Bounds& fixed, const Bounds& moving, Vec2 motion) {
    Stretch stretch;
    const auto clip = [&](double low, double high, double speed) {
        if (speed == 0) {
            if (low > 0 || high < 0) stretch.to = -1;
            return;
        }
        stretch.from = std::max(stretch.from, std::min(low / speed, high / speed));
        stretch.to = std::min(stretch.to, std::max(low / speed, high / speed));
    };
    clip(double{fixed.min.x} - moving.max.x, double{fixed.max.x} - moving.min.x, motion.x);
    clip(double{fixed.min.y} - moving.max.y, double{fixed.max.y} - moving.min.y, motion.y);
    return stretch;
}

} // namespace

Queries::Queries(World& world, ShapeIndex& index) : world_(world), index_(index), caster_(world, index) {
    found_.reserve(256);
}

template <class Visit>
void Queries::EachMatch(const Bounds& bounds, const QueryFilter& filter, const Visit& visit) const {
    const auto match = [&](const WorldShape& shape) {
        if (shape.node == filter.ignore || (filter.kinds & QueryFilter::Bit(shape.kind)) == 0) return;
        if ((shape.OneWay() && !filter.oneWay) || (!filter.tag.Empty() && world_.Info(shape.node).tag != filter.tag))
            return;
        if (filter.accept == nullptr || (*filter.accept)(shape)) visit(shape);
    };
    const uint32_t solids = filter.characters ? uint32_t{kSolidShapes} : kSolidShapes & ~kCharacterShapes;
    index_.EachShape(filter.sensors ? solids | kSensorShapes : solids, bounds, filter.mask, match);
}

std::optional<CastHit> Queries::CastShape(const Convex& shape, Vec2 motion, const QueryFilter& filter) {
    RequireFinite(shape, motion);
    index_.Sync();
    std::optional<CastHit> first;
    uint64_t firstKey = 0;
    const auto consider = [&](const WorldShape& other) {
        const std::optional<Impact> impact = Sweep(shape, shape.origin, motion, other.convex);
        if (!impact) return;
        const bool entering = Dot(impact->normal, motion) < 0;
        if (!filter.startInside && (impact->depth > 0 || !entering)) return;
        if (other.OneWay() && !other.sensor &&
            (impact->depth > kOneWaySlack || !entering || !IsSolidSide(other, impact->normal))) {
            return;
        }
        if (first && std::tuple(impact->fraction, world_.Info(other.node).serial, other.kind, other.key) >=
                         std::tuple(first->fraction, world_.Info(first->node).serial, first->kind, firstKey)) {
            return;
        }
        const Vec2 at = shape.origin + motion * impact->fraction;
        const bool isRay = shape.count == 1 && shape.radius == 0;
        const Vec2 point = at + (isRay ? shape.points[0] : ContactOffset(shape, at, other.convex, impact->normal));
        first = {other.node, point, impact->normal, impact->fraction, other.kind};
        firstKey = other.key;
    };

    // Grown, so that rounding cannot make the answer depend on where the stretches fall.
    const Bounds start = shape.WorldBounds().Grown(0.01F + 1e-6F * Length(shape.origin));
    const float length = Length(motion);
    Stretch whole;
    if (length > kStretchMetres) {
        const std::optional<Bounds> extent = index_.Extent();
        whole = extent ? ClipTo(*extent, start, motion) : Stretch{0, -1};
    }
    if (whole.to < whole.from) return std::nullopt;
    const int count =
        1 + static_cast<int>(std::min<double>((whole.to - whole.from) * length / kStretchMetres, kMostStretches));
    const auto fractionAt = [&](int i) { return static_cast<float>(whole.from + (whole.to - whole.from) * i / count); };
    for (int i = 0; i < count && !(first && first->fraction < fractionAt(i)); i++) {
        EachMatch(start.Shifted(motion * fractionAt(i)).Joined(start.Shifted(motion * fractionAt(i + 1))), filter,
                  consider);
    }
    return first;
}

std::span<const NodeId> Queries::Overlapping(const Convex& shape, const QueryFilter& filter) {
    RequireFinite(shape, {});
    index_.Sync();
    found_.clear();
    EachMatch(shape.WorldBounds(), filter, [&](const WorldShape& other) {
        if ((found_.empty() || found_.back() != other.node) && Overlap(shape, other.convex))
            found_.push_back(other.node);
    });
    std::ranges::sort(found_, {}, [this](NodeId node) { return world_.Info(node).serial; });
    found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
    return found_;
}

void Queries::EachShape(const Bounds& bounds, const QueryFilter& filter, FunctionRef<void(const WorldShape&)> visit) {
    if (!IsFinite(bounds.min) || !IsFinite(bounds.max)) Fail("a physics query needs finite numbers");
    index_.Sync();
    EachMatch(bounds, filter, visit);
}

MoveLog* Queries::Moves() {
    index_.Sync();
    return &index_.Moves();
}

std::optional<BodyHit> Queries::CastBody(const BodyQuery& body, Vec2 motion) {
    index_.Sync();
    return caster_.Cast(body, motion);
}

std::span<const BodyContact> Queries::Penetration(const BodyQuery& body) {
    index_.Sync();
    return caster_.Penetration(body);
}

float Queries::BodyReach(NodeId node, Vec2 direction) {
    index_.Sync();
    return caster_.Reach(node, direction);
}

Vec2 Queries::BodyVelocity(NodeId node, Vec2 point) {
    const RigidBody2D* body = world_.Get<RigidBody2D>(node);
    if (body != nullptr && body->Type != BodyType::Static && (body->Velocity != Vec2{} || body->AngularVelocity != 0)) {
        const Vec2 center =
            world_.WorldPosition(node) + (body->Type == BodyType::Dynamic ? body->MassData(world_).center : Vec2{});
        return body->Velocity + Perpendicular(point - center) * Radians(body->AngularVelocity);
    }
    index_.Sync();
    return index_.Shift(node, point) / world_.time.FixedDelta;
}

[[gnu::flatten]] void Queries::MoveKinematic(NodeId node, Vec2 position, Vec2 velocity, NodeId floor) {
    if (position != world_.WorldPosition(node)) index_.Move(node, position);
    if (RigidBody2D* body = world_.Get<RigidBody2D>(node)) {
        body->Velocity = velocity;
        body->floor = floor;
    }
}

bool Queries::ApplyImpulse(NodeId node, Vec2 impulse) {
    RigidBody2D* body = world_.Get<RigidBody2D>(node);
    if (body == nullptr || body->Type != BodyType::Dynamic) return false;
    body->ApplyImpulse(world_, impulse);
    return true;
}

} // namespace pinion
