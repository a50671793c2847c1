#include "physics/body_caster.h"

#include "physics/one_way.h"

#include <tuple>

namespace pinion {
namespace {

// Covers an ordinary step's move and its snap to the ground.
constexpr float kGatherSlack = 0.35F;
// A gap of at least this share of the margin is left as it is.
constexpr float kCloseEnough = 0.9F;
constexpr int kLongestPushedRow = 8;

// How much two shapes overlap when seen along `direction`.
float SharedBreadth(const Convex& a, const Convex& b, Vec2 direction) {
    const Vec2 across = Perpendicular(direction);
    const float offset = Dot(b.origin - a.origin, across);
    return std::min(a.Reach(across), b.Reach(across) + offset) + std::min(a.Reach(-across), b.Reach(-across) - offset);
}

Vec2 UppermostNormalAt(const Convex& shape, Vec2 point, Vec2 normal, Vec2 up) {
    constexpr float kOnEdge = 2e-3F;
    if (shape.radius > 0) return normal;
    Vec2 best = -up;
    for (int i = 0; i < shape.count; i++) {
        const Vec2 edgeNormal = shape.normals[i];
        if (std::abs(Dot(point - shape.points[i], edgeNormal)) < kOnEdge && Dot(edgeNormal, up) > Dot(best, up)) {
            best = edgeNormal;
        }
    }
    // The end of a line that stands upright has no edge of its own on top.
    return shape.count == 2 && Dot(normal, up) > Dot(best, up) ? normal : best;
}

} // namespace

BodyCaster::BodyCaster(const World& world, const ShapeIndex& index) : world_(world), index_(index) {
    own_.reserve(16);
    blocks_.reserve(64);
    tiles_.reserve(128);
    contacts_.reserve(64);
}

[[gnu::flatten]] void BodyCaster::Reselect(NodeId node) {
    node_ = node;
    revision_ = index_.Revision();
    gathered_ = Box4::Nothing();
    own_.clear();
    mask_ = 0;
    record_ = index_.Find(node);
    if (record_ == nullptr) return;
    Box4 extent = Box4::Nothing();
    index_.EachOwnShape(*record_, [&](const WorldShape& shape) {
        if (shape.sensor) return;
        extent = extent.Joined(Box4::Of(shape.convex.extent));
        mask_ |= shape.mask;
        own_.push_back(&shape);
    });
    extent_ = extent;
}

bool BodyCaster::IsCarried(NodeId node) const {
    while (node != node_ && world_.Pose(node).parent != 0) node = world_.Parent(node);
    return node == node_;
}

[[gnu::flatten]] void BodyCaster::Gather(Box4 box) {
    gathered_ = box;
    tiles_.clear();
    index_.EachTile(box.AsBounds(), mask_, [this](const WorldShape& shape) { tiles_.push_back(shape); });
    // None of the static shapes is its own, or is carried by it.
    const bool apart = record_->type != BodyType::Static && world_.Info(node_).firstChild == 0;
    if (apart && tiles_.empty() && !index_.MayHold(kSolidShapes & ~kStaticShapes, mask_)) {
        const ShapeIndex::Neighbours& near = index_.NeighboursOf(*record_, box);
        neighbours_ = &near;
        near_ = near.Blocks();
        if (near.Fit()) return;
    }
    GatherFromAll(box);
}

[[gnu::noinline]] void BodyCaster::GatherFromAll(Box4 box) {
    neighbours_ = nullptr;
    blocks_.clear();
    uint32_t count = 0;
    const auto add = [&](const WorldShape& shape) {
        if (count % ShapeBlock::kRoom == 0) blocks_.emplace_back();
        blocks_.back().Put(count++ % ShapeBlock::kRoom, shape);
    };
    const bool carries = world_.Info(node_).firstChild != 0;
    index_.EachColliderNear(*record_, kSolidShapes, box, mask_, [&](const WorldShape& shape) {
        if (carries ? !IsCarried(shape.node) : shape.node != node_) add(shape);
    });
    for (const WorldShape& tile : tiles_) add(tile);
    near_ = blocks_;
}

bool BodyCaster::IsDynamic(const WorldShape& shape) const {
    const ShapeIndex::Record* record = index_.Find(shape.node);
    return record != nullptr && record->type == BodyType::Dynamic && shape.kind == SurfaceKind::Object;
}

// Only the lowest part of a body lands on a one-way floor, or its head would while its feet hung below.
bool BodyCaster::MayRestOn(const Convex& own, const WorldShape& oneWay) const {
    const float reach = own.Reach(-oneWay.oneWayUp);
    return std::ranges::none_of(
        own_, [&](const WorldShape* part) { return part->convex.Reach(-oneWay.oneWayUp) > reach + 1e-3F; });
}

// Gives the bounds of the body's path.
[[gnu::always_inline]] inline Box4 BodyCaster::GatherAlong(const BodyQuery& body, Vec2 motion) {
    const Float4 way = Pack(motion, motion);
    const Box4 move =
        Box4{Shuffle<0, 1, 6, 7>(Min4(way, Float4{}), Max4(way, Float4{}))}.Shifted(body.position).Grown(body.margin);
    const Box4 path{extent_.sides + move.sides};
    if (!gathered_.Encloses(path)) Gather(path.Grown(kGatherSlack));
    return path;
}

// Calls visit(own piece, other shape) for the pairs that may meet on the way.
template <class Visit> void BodyCaster::EachPair(const BodyQuery& body, Box4 path, const Visit& visit) {
    for (const ShapeBlock& block : near_) {
        block.EachOverlapping(path, [&](const WorldShape& other) {
            if (other.node == body.ignore) return;
            for (const WorldShape* own : own_) {
                if (!LayersMeet(*own, other)) continue;
                if (other.OneWay() && (body.ignoreOneWay || !MayRestOn(own->convex, other))) continue;
                visit(own->convex, other);
            }
        });
    }
}

// How far a dynamic body, and the row of others ahead of it, can be pushed before something stops them.
float BodyCaster::RoomToMove(NodeId node, Vec2 direction, float distance, int depth) const {
    // Less than this is the floor that it slides on, or a seam in it.
    constexpr float kLeastBreadth = 0.03F;
    constexpr float kHeadOnCosine = 0.75F;
    float room = distance;
    if (depth == kLongestPushedRow) return room;
    index_.EachOwnShape(*index_.Find(node), [&](const WorldShape& own) {
        if (own.sensor) return;
        const Bounds start = own.convex.WorldBounds();
        index_.EachShape(
            kSolidShapes, start.Joined(start.Shifted(direction * distance)), own.mask, [&](const WorldShape& other) {
                if (other.node == node || other.node == node_ || !LayersMeet(own, other)) return;
                const std::optional<Impact> impact =
                    Sweep(own.convex, own.convex.origin, direction * distance, other.convex);
                if (!impact || -Dot(impact->normal, direction) < kHeadOnCosine || !IsSolidSide(other, impact->normal) ||
                    SharedBreadth(own.convex, other.convex, direction) < kLeastBreadth) {
                    return;
                }
                const float free = impact->fraction * distance - impact->depth;
                if (!IsDynamic(other)) {
                    room = std::min(room, free);
                } else if (const float beyond = RoomToMove(other.node, direction, distance - free, depth + 1);
                           beyond < distance - free) {
                    room = std::min(room, free + beyond);
                }
            });
    });
    return room;
}

// A kinematic body would squeeze a jammed crate through the wall, so the character goes only as far as the crate can.
bool BodyCaster::GivesWay(const WorldShape& shape, Vec2 motion, Impact& impact) const {
    const float speed = -Dot(impact.normal, motion);
    const float needed = (1 - impact.fraction) * speed + impact.depth;
    const float room = RoomToMove(shape.node, -impact.normal, needed, 0);
    if (room >= needed) return true;
    impact.fraction += std::max(room - impact.depth, 0.F) / speed;
    return false;
}

std::optional<BodyHit> BodyCaster::Cast(const BodyQuery& body, Vec2 motion) {
    std::optional<BodyHit> result;
    Select(body.node);
    if (own_.empty()) return result;
    Impact first;
    const Convex* firstOwn = nullptr;
    const WorldShape* firstOther = nullptr;
    EachPair(body, GatherAlong(body, motion), [&](const Convex& own, const WorldShape& other) {
        std::optional<Impact> impact = SweepWithMargin(own, body.position, motion, other.convex, body.margin);
        if (!impact) return;
        if (other.OneWay() && (impact->depth > body.margin || !IsSolidSide(other, impact->normal))) return;
        if (body.pushes && Dot(impact->normal, body.up) < body.floorCosine && IsDynamic(other) &&
            GivesWay(other, motion, *impact)) {
            return;
        }
        if (firstOther != nullptr) {
            // At a tie: what stands most squarely in the way, and a solid floor before a one-way one.
            const auto rank = [&](const Impact& i, const WorldShape& s) {
                return std::tuple(i.fraction, Dot(i.normal, motion), s.OneWay());
            };
            const auto order = rank(*impact, other) <=> rank(first, *firstOther);
            if (order > 0 || (order == 0 && !index_.Precedes(other, *firstOther))) return;
        }
        first = *impact;
        firstOwn = &own;
        firstOther = &other;
    });
    if (firstOther == nullptr) return result;

    // Filled in where it lies: copying it just after writing its flags stalls the processor.
    BodyHit& hit = result.emplace();
    hit.node = firstOther->node;
    hit.fraction = first.fraction;
    hit.normal = first.normal;
    hit.oneWay = firstOther->OneWay();
    const RigidBody2D* other = neighbours_ == nullptr ? world_.Get<RigidBody2D>(hit.node) : nullptr;
    hit.movesLate = other != nullptr && (other->Type == BodyType::Dynamic || other->controllerMargin > 0);
    if (body.detailed) {
        const Convex& solid = firstOther->convex;
        const Vec2 travel = motion * first.fraction;
        const Vec2 point = ContactOffset(*firstOwn, body.position + travel, solid, first.normal);
        hit.height = Dot(point + travel, body.up);
        hit.top = solid.Reach(body.up) + Dot(solid.origin - body.position, body.up);
        hit.surface = UppermostNormalAt(solid, point + (body.position + travel - solid.origin), first.normal, body.up);
    }
    return result;
}

std::optional<BodyContact> BodyCaster::ContactWith(const BodyQuery& body, const Convex& own, const WorldShape& other,
                                                   Separation separation) const {
    BodyContact contact{other.node, separation.normal, separation.distance, false, other.OneWay()};

    // What ran into the body pushes it the way that it came, even where another way out is now shorter.
    const Vec2 shift = index_.Shift(other.node, body.position + own.extent.Center());
    contact.moved = shift != Vec2{};
    bool arrived = false;
    if (contact.moved && contact.gap < 0) {
        const std::optional<Impact> impact = Sweep(own, body.position + shift, -shift, other.convex);
        arrived = impact && impact->depth == 0 && Dot(shift, impact->normal) > 0;
        if (arrived) {
            contact.normal = impact->normal;
            contact.gap = std::min(contact.gap, (impact->fraction - 1) * Dot(shift, impact->normal));
        }
    }
    if (other.OneWay()) {
        const bool resting = (other.node == body.floor || contact.moved) && contact.gap >= -body.margin;
        if (!IsSolidSide(other, contact.normal) || !(arrived || resting)) return std::nullopt;
    }
    // A dynamic body that leans on a character is Box2D's to hold off.
    if (Dot(contact.normal, body.up) < body.floorCosine && IsDynamic(other) && (body.pushes || contact.gap > -0.05F)) {
        return std::nullopt;
    }
    return contact;
}

std::span<const BodyContact> BodyCaster::Penetration(const BodyQuery& body) {
    contacts_.clear();
    Select(body.node);
    if (own_.empty()) return {};
    const Box4 path = GatherAlong(body, {});
    const float enough = body.margin * kCloseEnough;
    // A character starts where the last step's search for touches measured the same gaps.
    if (neighbours_ != nullptr && neighbours_->clearance >= enough && neighbours_->clearAt == body.position) return {};
    EachPair(body, path, [&](const Convex& own, const WorldShape& other) {
        if (!Box4::Of(own.extent).Shifted(body.position).Grown(enough).Overlaps(BoxOf(other.convex))) return;
        const Separation separation = Separate(own, body.position, other.convex);
        if (separation.distance >= enough) return;
        if (const std::optional<BodyContact> contact = ContactWith(body, own, other, separation))
            contacts_.push_back(*contact);
    });
    if (contacts_.size() < 2) return contacts_;
    std::ranges::sort(contacts_, {}, [this](const BodyContact& c) {
        return std::tuple(c.gap, world_.Info(c.node).serial, c.normal.y, c.normal.x, c.moved, c.oneWay);
    });
    return contacts_;
}

float BodyCaster::Reach(NodeId node, Vec2 direction) {
    Select(node);
    float reach = own_.empty() ? 0 : -kLargestNumber;
    for (const WorldShape* own : own_) reach = std::max(reach, own->convex.Reach(direction));
    return reach;
}

} // namespace pinion
