#include "physics/shape_index.h"

#include "world/world_axes.h"

#include <bit>
#include <tuple>
#include <utility>

namespace pinion {
namespace {

// Past this many, further edits of a step widen the last region.
constexpr size_t kMostGeometryChanges = 64;

constexpr float kFurthestOrigin = 2 * kLargestNumber;

bool IsWithin(Vec2 v, float limit) { return std::abs(v.x) <= limit && std::abs(v.y) <= limit; }

// Nested scales can multiply past anything that floats can work with. Such a shape is left out.
bool IsWorkable(const Transform& pose) {
    return IsWithin(pose.origin, kFurthestOrigin) && IsWithin(pose.axisX, 1e5F) && IsWithin(pose.axisY, 1e5F);
}

bool IsStill(const ShapeIndex::Record& record) { return record.type == BodyType::Static && !record.restless; }

ShapeGroups GroupOfSolids(const ShapeIndex::Record& record, const RigidBody2D* body) {
    if (IsStill(record)) return kStaticShapes;
    if (record.type == BodyType::Dynamic) return kDynamicShapes;
    return body != nullptr && body->controllerMargin > 0 ? kCharacterShapes : kKinematicShapes;
}

} // namespace

template <class Visit> void ShapeIndex::EachPhysicalNode(const Visit& visit) {
    for (const RigidBody2D& body : world_.Each<RigidBody2D>()) visit(body.node);
    for (const Collider2D& collider : world_.Each<Collider2D>()) visit(collider.node);
}

ShapeIndex::ShapeIndex(World& world) : world_(world) {
    // A static collider joins these when it first moves, which may be long after the game has warmed up.
    movers_[0].Reserve(64);
    geometryChanges_.reserve(kMostGeometryChanges);
    EachPhysicalNode([this](NodeId node) { NoteEdit(node); });
}

ShapeIndex::Record& ShapeIndex::Claim(NodeId node) {
    if (node.index >= records_.size()) {
        records_.resize(world_.SlotCount() * 2);
        changes_.reserve(records_.size());
        stale_.reserve(records_.size());
    }
    Record& record = records_[node.index];
    if (record.node != node) {
        DropShapes(record);
        record = {.node = node, .serial = world_.Info(node).serial};
    }
    return record;
}

void ShapeIndex::List(Record& record) {
    if (record.change != kNone) return;
    record.change = static_cast<uint32_t>(changes_.size());
    changes_.push_back({record.node, record.serial, record.pose, record.teleports, !record.present});
}

void ShapeIndex::NoteEdit(NodeId node) {
    world_.Watch(node);
    Record& record = Claim(node);
    List(record);
    if (!std::exchange(record.stale, true)) stale_.push_back(node);
}

void ShapeIndex::NoteGeometryChange(const Bounds& bounds) {
    revision_++;
    if (geometryChanges_.size() < kMostGeometryChanges) return geometryChanges_.push_back(bounds);
    geometryChanges_.back() = geometryChanges_.back().Joined(bounds);
}

void ShapeIndex::EachCollider(uint32_t groups, const Bounds& bounds, uint32_t mask,
                              FunctionRef<void(const WorldShape&)> visit) const {
    for (uint32_t group = 0; group < ShapeGrid::kGroups; group++) {
        if ((groups >> group & 1U) == 0) continue;
        grid_.Any(group, bounds, mask, [&](uint32_t id) {
            visit(shapes_[id].shape);
            return false;
        });
    }
    for (uint32_t i = 0; i < movers_.size(); i++) {
        if ((groups >> (ShapeGrid::kGroups + i) & 1U) == 0 || (movers_[i].Layers() & mask) == 0) continue;
        if (!lagging_.empty()) UpdateMovers();
        movers_[i].Each(Box4::Of(bounds), mask, [&](uint32_t id) { visit(shapes_[id].shape); });
    }
}

[[gnu::noinline]] void ShapeIndex::FindNeighbours(Neighbours& near, Box4 box) const {
    constexpr float kSlack = 2;
    constexpr Vec2 kLongestLead{3, 1};
    // It will most likely keep going the way that it left its last neighbourhood, unless that was a crowded one.
    const Vec2 lead =
        near.count <= ShapeBlock::kRoom ? (box.AsBounds().Center() - near.box.AsBounds().Center()) * 2 : Vec2{};
    const Box4 around = box.Grown(kSlack);
    near = {around.Joined(around.Shifted(Min(Max(lead, -kLongestLead), kLongestLead))), staticRevision_};
    grid_.Any(std::countr_zero(uint32_t{kStaticShapes}), near.box.AsBounds(), kAllLayers, [&](uint32_t id) {
        const uint32_t place = near.count++;
        if (near.Fit()) near.blocks[place / ShapeBlock::kRoom].Put(place % ShapeBlock::kRoom, shapes_[id].shape);
        return !near.Fit();
    });
}

[[gnu::flatten]] void ShapeIndex::CatchUp() {
    revision_++;
    for (const NodeId node : stale_) {
        if (records_[node.index].node == node) Rebuild(records_[node.index]);
    }
    stale_.clear();
    const std::vector<NodeId>& moved = world_.Moved();
    for (size_t i = 0; i < moved.size(); i++) {
        if (i + kPrefetchDistance < moved.size()) Prefetch(moved[i + kPrefetchDistance]);
        const NodeId top = moved[i];
        if (moves_.Complete()) moves_.Add(top);
        if (!world_.Active(top)) continue;
        const bool alone = world_.Info(top).firstChild == 0;
        for (NodeId node = top; node; node = alone ? NodeId{} : world_.NextUnder(top, node)) {
            if (Find(node) != nullptr) Follow(records_[node.index]);
        }
    }
    world_.ClearMoved();
}

void ShapeIndex::Follow(Record& record) {
    List(record);
    const Vec2 origin = world_.WorldPosition(record.node);
    const bool sameAxes = LanesOf(WorldAxes(world_, record.node) == Load4(&record.pose)) == kAllLanes;
    if (IsStill(record)) {
        if (sameAxes && origin == record.pose.origin) return;
        DropShapes(record);
        record.restless = true;
    }
    if (!sameAxes || record.firstShape == kNone || !IsWithin(origin, kFurthestOrigin)) return Rebuild(record);
    SetOrigin(record, origin);
}

void ShapeIndex::SetOrigin(Record& record, Vec2 origin) {
    record.pose.origin = origin;
    for (uint32_t i = record.firstShape; i != kNone; i = shapes_[i].next) {
        Slot& slot = shapes_[i];
        slot.shape.convex.origin = origin;
        if (slot.handle == kNone) {
            grid_.Move(i, slot.shape.convex.WorldBounds());
        } else if (!std::exchange(slot.lags, true)) {
            lagging_.push_back(i);
        }
    }
}

void ShapeIndex::UpdateMovers() const {
    for (const uint32_t id : lagging_) {
        const Slot& slot = shapes_[id];
        slot.lags = false;
        if (slot.handle != kNone) MoversOf(slot)->Move(slot.handle, BoxOf(slot.shape.convex));
    }
    lagging_.clear();
}

void ShapeIndex::Move(NodeId node, Vec2 position) {
    const bool wasInSync = world_.Moved().empty() && stale_.empty();
    world_.SetWorldPosition(node, position);
    if (!wasInSync || Find(node) == nullptr || world_.Pose(node).parent != 0 || world_.Info(node).firstChild != 0)
        return;
    Record& record = records_[node.index];
    if (IsStill(record) || record.firstShape == kNone || !IsWithin(position, kFurthestOrigin)) return;
    world_.ClearMoved();
    revision_++;
    if (moves_.Complete()) moves_.Add(node);
    List(record);
    SetOrigin(record, position);
}

[[gnu::noinline]] void ShapeIndex::Rebuild(Record& record) {
    DropShapes(record);
    const NodeId node = record.node;
    const RigidBody2D* body = world_.Get<RigidBody2D>(node);
    record.stale = false;
    // A dying node's hooks have run, or soon will, so this is the last that is heard of it.
    record.present =
        world_.Active(node) && !world_.Info(node).dying && (body != nullptr || world_.Get<Collider2D>(node) != nullptr);
    if (!record.present) return;
    record.hasBody = body != nullptr;
    record.type = body != nullptr ? body->Type : BodyType::Static;
    metDynamicBody_ = metDynamicBody_ || record.type == BodyType::Dynamic;
    record.pose = world_.WorldTransform(node);
    if (!IsWorkable(record.pose)) return;
    uint64_t key = 0;
    for (const Collider2D& collider : world_.GetAll<Collider2D>(node))
        AddShapes(record, collider, GroupOfSolids(record, body), key);
}

void ShapeIndex::AddShapes(Record& record, const Collider2D& collider, ShapeGroups solids, uint64_t& key) {
    const Vec2 up = collider.OneWay ? Normalized(-(record.pose * collider.LocalTransform()).axisY) : Vec2{};
    collider.EachShape(record.pose, [&](const Convex& convex) {
        if (freeSlot_ == kNone) {
            freeSlot_ = static_cast<uint32_t>(shapes_.size());
            // Neighbours point at shapes, which are about to move.
            if (shapes_.size() == shapes_.capacity()) staticRevision_++;
            shapes_.emplace_back();
            neighbours_.emplace_back();
            lagging_.reserve(shapes_.capacity());
        }
        const uint32_t id = std::exchange(freeSlot_, shapes_[freeSlot_].next);
        shapes_[id].shape = {record.node,
                             key++,
                             collider.Layer,
                             collider.Mask,
                             up,
                             collider.Friction,
                             collider.Restitution,
                             SurfaceKind::Object,
                             collider.Sensor,
                             convex};
        shapes_[id].next = std::exchange(record.firstShape, id);
        neighbours_[id].clearance = -INFINITY;
        Slot& slot = shapes_[id];
        slot.group = static_cast<uint32_t>(std::countr_zero(uint32_t{collider.Sensor ? kSensorShapes : solids}));
        if (LooseGrid* movers = MoversOf(slot)) {
            slot.handle = movers->Insert(id, BoxOf(convex), collider.Layer);
        } else {
            grid_.Insert(id, convex.WorldBounds(), slot.group, collider.Layer);
        }
        if (IsStill(record) && !collider.Sensor) staticRevision_++;
    });
}

[[gnu::noinline]] void ShapeIndex::DropShapes(Record& record) {
    while (record.firstShape != kNone) {
        const uint32_t id = record.firstShape;
        if (LooseGrid* movers = MoversOf(shapes_[id])) {
            movers->Remove(std::exchange(shapes_[id].handle, kNone));
        } else {
            grid_.Remove(id);
        }
        if (IsStill(record) && !shapes_[id].shape.sensor) staticRevision_++;
        record.firstShape = std::exchange(shapes_[id].next, std::exchange(freeSlot_, id));
    }
}

void ShapeIndex::Commit() {
    // The search for touches may have changed any node's Neighbours.
    revision_++;
    for (const Change& change : changes_) {
        Record& record = records_[change.node.index];
        record.change = kNone;
        record.teleports = world_.Info(change.node).teleports;
    }
    changes_.clear();
    geometryChanges_.clear();
}

const Transform& ShapeIndex::PoseBefore(const Record& record) const {
    if (record.change == kNone) return record.pose;
    const Change& change = changes_[record.change];
    return change.fresh || change.teleports != world_.Info(record.node).teleports ? record.pose : change.before;
}

Vec2 ShapeIndex::Shift(NodeId node, Vec2 point) const {
    const Record* record = Find(node);
    if (record == nullptr || record->change == kNone) return {};
    return ShiftBetween(PoseBefore(*record), record->pose, point - record->pose.origin + PoseBefore(*record).origin);
}

std::optional<Bounds> ShapeIndex::Extent() const {
    StaticGeometry* geometry = world_.Provider<StaticGeometry>();
    std::optional<Bounds> extent = geometry != nullptr ? geometry->Extent() : std::nullopt;
    const auto add = [&extent](const Bounds& bounds) { extent = bounds.Joined(extent.value_or(bounds)); };
    if (!grid_.Empty()) add(grid_.Extent());
    UpdateMovers();
    for (const LooseGrid& movers : movers_) {
        if (!movers.Empty()) add(movers.Extent().AsBounds());
    }
    return extent;
}

bool ShapeIndex::Precedes(const WorldShape& a, const WorldShape& b) const {
    return std::tuple(world_.Info(a.node).serial, a.kind, a.key) <
           std::tuple(world_.Info(b.node).serial, b.kind, b.key);
}

void ShapeIndex::Save(SnapshotWriter& writer) {
    Sync();
    writer.Put(changes_);
    writer.Put(geometryChanges_);
}

void ShapeIndex::Load(SnapshotReader& reader) {
    revision_++;
    grid_.Clear();
    for (LooseGrid& movers : movers_) movers.Clear();
    moves_.GiveUp();
    shapes_.clear();
    neighbours_.clear();
    lagging_.clear();
    freeSlot_ = kNone;
    std::fill(records_.begin(), records_.end(), Record{});
    stale_.clear();
    EachPhysicalNode([this](NodeId node) {
        Record& record = Claim(node);
        if (!record.present) Rebuild(record);
        record.teleports = world_.Info(node).teleports;
    });
    reader.Get(changes_);
    reader.Get(geometryChanges_);
    for (uint32_t i = 0; i < changes_.size(); i++) {
        if (world_.Alive(changes_[i].node)) Claim(changes_[i].node).change = i;
    }
}

void ShapeIndex::Hash(Hasher& hasher) {
    Sync();
    // Their order depends on when Sync was called, so they are summed.
    uint64_t sum = 0;
    for (const Change& change : changes_) {
        Hasher one;
        one.Add(change.node);
        if (!change.fresh) one.Add(change.before);
        sum += one.Result();
    }
    hasher.Label({}, "physics", "changes");
    hasher.Add(sum);
    hasher.Add(geometryChanges_);
}

} // namespace pinion
