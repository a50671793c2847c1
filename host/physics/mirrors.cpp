#include "physics/mirrors.h"

#include "contracts/physics_queries.h"

namespace pinion {
namespace {

// A copy that nothing needs is dropped within this many steps.
constexpr uint64_t kStepsBetweenSweeps = 16;
constexpr float kKeptBeyondArea = 0.5F;

Bounds BoundsOfBody(const b2Body& body) {
    b2AABB box = body.GetFixtureList()->GetAABB(0);
    for (const b2Fixture* f = body.GetFixtureList(); f != nullptr; f = f->GetNext()) box.Combine(f->GetAABB(0));
    return {FromBox2D(box.lowerBound), FromBox2D(box.upperBound)};
}

// A sleeping body takes no notice of a static one that appears inside it.
void WakeOverlapping(b2World& box2d, const Bounds& bounds) {
    struct Waker final : b2QueryCallback {
        bool ReportFixture(b2Fixture* fixture) override {
            if (fixture->GetBody()->GetType() == b2_dynamicBody) fixture->GetBody()->SetAwake(true);
            return true;
        }
    } waker;
    box2d.QueryAABB(&waker, {ToBox2D(bounds.min), ToBox2D(bounds.max)});
}

} // namespace

Mirrors::Mirrors(const World& world, const ShapeIndex& index) : world_(world), index_(index) {
    mirrors_.reserve(256);
    wanted_.reserve(128);
    droppedTiles_.reserve(256);
    movedMaps_.reserve(16);
}

void Mirrors::SetArea(NodeId node, const Bounds& area) {
    areas_.Remove(node.index);
    areas_.Insert(node.index, area, 0, kAllLayers);
}

bool Mirrors::IsInAnArea(const Bounds& bounds) const {
    return areas_.Any(0, bounds, kAllLayers, [](uint32_t) { return true; });
}

void Mirrors::Want(const WorldShape& shape, Source source) {
    const Key key{world_.Info(shape.node).serial, source, shape.key};
    if (std::ranges::binary_search(mirrors_, key, {}, &Mirror::key)) return;
    if (IsWithinBox2D(shape.convex.WorldBounds())) wanted_.push_back({key, shape});
}

void Mirrors::Cover(const Bounds& area) {
    index_.EachCollider(kSolidShapes & ~kDynamicShapes, area, kAllLayers,
                        [this](const WorldShape& shape) { Want(shape, Source::Collider); });
    index_.EachTile(area, kAllLayers, [this](const WorldShape& shape) { Want(shape, Source::Tile); });
}

bool Mirrors::IsOutOfDate(const Mirror& mirror) const {
    if (!mirror.node) return false;
    if (!world_.Active(mirror.node)) return true;
    if (mirror.key.source == Source::Tile) {
        return std::ranges::any_of(index_.GeometryChanges(),
                                   [&](const Bounds& region) { return region.Overlaps(BoundsOfBody(*mirror.body)); });
    }
    if (mirror.key.source == Source::Anchor && world_.WorldTransform(mirror.node).Mirrored() != mirror.pose.Mirrored())
        return true;
    if (!index_.HasChanged(mirror.node)) return false;
    const ShapeIndex::Record* record = index_.Find(mirror.node);
    if (record == nullptr) return mirror.key.source == Source::Collider;
    return record->type == BodyType::Dynamic || !IsWithinBox2D({record->pose.origin, record->pose.origin}) ||
           mirror.signature != FixtureSignature(world_, mirror.node, record->pose);
}

bool Mirrors::IsNeeded(const Mirror& mirror) const {
    if ((mirror.key.serial + mirror.key.shape + static_cast<uint64_t>(world_.time.Step)) % kStepsBetweenSweeps != 0)
        return true;
    if (mirror.key.source == Source::Anchor) return mirror.body->GetJointList() != nullptr;
    return IsInAnArea(BoundsOfBody(*mirror.body).Grown(kKeptBeyondArea));
}

void Mirrors::NoteMovedMap(const Mirror& dropped) {
    const NodeId map = dropped.node;
    if (!world_.Active(map) || world_.Info(map).teleports != dropped.teleports) return;
    const bool known = std::ranges::find(movedMaps_, map, &MovedMap::node) != movedMaps_.end();
    if (!known && world_.WorldTransform(map) != dropped.pose) movedMaps_.push_back({map, dropped.pose});
}

// The copies of a moving map are made anew in each step. Each starts where its tile was, and so carries and pushes.
void Mirrors::CarryWithMap(const Mirror& tile) const {
    const auto moved = std::ranges::find(movedMaps_, tile.node, &MovedMap::node);
    if (moved == movedMaps_.end() || moved->before.Mirrored() != tile.pose.Mirrored()) return;
    const Vec2 place = FromBox2D(tile.body->GetPosition());
    const Vec2 back = ShiftBetween(tile.pose, moved->before, place);
    if (!(Length(back) < b2_maxTranslation)) return;
    tile.body->SetTransform(ToBox2D(place + back), 0);
    tile.body->SetType(b2_kinematicBody);
    tile.body->SetLinearVelocity(ToBox2D(-back * world_.settings.fixedRate));
}

void Mirrors::FollowChanges(b2World& box2d) {
    movedMaps_.clear();
    std::erase_if(mirrors_, [&](const Mirror& mirror) {
        const bool outOfDate = IsOutOfDate(mirror);
        // A map that has stopped is static ground again.
        if (!outOfDate && mirror.key.source == Source::Tile) mirror.body->SetType(b2_staticBody);
        if (!outOfDate && IsNeeded(mirror)) return false;
        if (outOfDate && mirror.key.source == Source::Tile) {
            droppedTiles_.push_back(BoundsOfBody(*mirror.body));
            NoteMovedMap(mirror);
        }
        box2d.DestroyBody(mirror.body);
        return true;
    });
    // A large tile beside an edit may hold up a body that is itself far from the edit.
    for (const Bounds& bounds : droppedTiles_) {
        index_.EachTile(bounds, kAllLayers, [this](const WorldShape& shape) {
            if (IsInAnArea(shape.convex.WorldBounds())) Want(shape, Source::Tile);
        });
    }
    droppedTiles_.clear();
    for (const ShapeIndex::Change& change : index_.Changes()) {
        const ShapeIndex::Record* record = index_.Find(change.node);
        if (record == nullptr || record->type == BodyType::Dynamic) continue;
        index_.EachOwnShape(*record, [this](const WorldShape& shape) {
            if (!shape.sensor && IsInAnArea(shape.convex.WorldBounds())) Want(shape, Source::Collider);
        });
    }
}

Mirrors::Mirror Mirrors::Make(b2World& box2d, const Key& key, NodeId node, const Transform& pose) const {
    // It starts where the node was, so that its first step pushes too.
    const ShapeIndex::Record* record = key.source == Source::Tile ? nullptr : index_.Find(node);
    const bool cameFromNearby = record != nullptr && index_.PoseBefore(*record).Mirrored() == pose.Mirrored() &&
                                Length(index_.PoseBefore(*record).origin - pose.origin) < b2_maxTranslation;
    const Transform& start = cameFromNearby ? index_.PoseBefore(*record) : pose;
    b2BodyDef definition;
    definition.position = ToBox2D(start.origin);
    definition.angle = Radians(start.Rotation());
    definition.userData.pointer = AsUserData(node);
    return {key,
            node,
            box2d.CreateBody(&definition),
            record != nullptr ? FixtureSignature(world_, node, pose) : 0,
            node ? world_.WorldTransform(node) : Transform{},
            node ? world_.Info(node).teleports : 0};
}

void Mirrors::MakeWanted(b2World& box2d) {
    if (wanted_.empty()) return;
    std::ranges::sort(wanted_, {}, &Wanted::key);
    const size_t oldCount = mirrors_.size();
    for (const auto& [key, shape] : wanted_) {
        if (mirrors_.size() > oldCount && mirrors_.back().key == key) continue;
        const Bounds bounds = shape.convex.WorldBounds();
        const Transform pose =
            key.source == Source::Tile ? Transform{.origin = bounds.Center()} : index_.Find(shape.node)->pose;
        if (!IsWithinBox2D({pose.origin, pose.origin})) continue;
        mirrors_.push_back(Make(box2d, key, shape.node, pose));
        AddFixtures(*mirrors_.back().body, shape, pose, {});
        if (key.source == Source::Tile) CarryWithMap(mirrors_.back());
        WakeOverlapping(box2d, bounds);
    }
    std::ranges::sort(mirrors_, {}, &Mirror::key);
    wanted_.clear();
}

b2Body* Mirrors::AnchorFor(b2World& box2d, NodeId node) {
    const Key key{node ? world_.Info(node).serial : 0, Source::Anchor, 0};
    const auto place = std::ranges::lower_bound(mirrors_, key, {}, &Mirror::key);
    if (place != mirrors_.end() && place->key == key) return place->body;
    return mirrors_.insert(place, Make(box2d, key, node, node ? world_.WorldTransform(node) : Transform{}))->body;
}

void Mirrors::Drive(const Mirror& mirror) const {
    b2Body& body = *mirror.body;
    const ShapeIndex::Record* record = index_.Find(mirror.node);
    if (record != nullptr && record->change == ShapeIndex::kNone) {
        body.SetLinearVelocity({0, 0});
        return body.SetAngularVelocity(0);
    }
    const Transform pose = world_.WorldTransform(mirror.node);
    if (!IsWithinBox2D({pose.origin, pose.origin})) return;
    const Vec2 travel = pose.origin - FromBox2D(body.GetPosition());
    const float turn = std::remainder(Radians(pose.Rotation()) - body.GetAngle(), 2 * kPi);
    if (body.GetType() == b2_staticBody && travel == Vec2{} && std::abs(turn) < 1e-6F) return;
    // Only now, since a kinematic floor would join all that lies on it into one island that never sleeps.
    body.SetType(b2_kinematicBody);
    body.SetAwake(true);
    const bool jumps = (record != nullptr && index_.PoseBefore(*record) == pose && LengthSquared(travel) > 1e-6F) ||
                       Length(travel) >= b2_maxTranslation || std::abs(turn) >= b2_maxRotation;
    if (jumps) body.SetTransform(ToBox2D(pose.origin), body.GetAngle() + turn);
    const float rate = jumps ? 0 : world_.settings.fixedRate;
    body.SetLinearVelocity(ToBox2D(travel * rate));
    body.SetAngularVelocity(turn * rate);
}

void Mirrors::Drive(b2World& box2d) {
    MakeWanted(box2d);
    for (const Mirror& mirror : mirrors_) {
        if (mirror.key.source != Source::Tile && mirror.node) Drive(mirror);
    }
}

void Mirrors::Clear() {
    mirrors_.clear();
    areas_.Clear();
}

void Mirrors::Load(SnapshotReader& reader) {
    Clear();
    reader.Get(mirrors_);
}

} // namespace pinion
