#include "physics/touches.h"

#include "physics/one_way.h"

#include <bit>

namespace pinion {
namespace {

// Solids this close are touching; a character's margin adds to it.
constexpr float kTouchGap = 0.01F;
constexpr float kMarginFactor = 1.25F;
constexpr float kDeepestOneWayTouch = 0.03F;
constexpr size_t kRoomForTouches = 256;

} // namespace

Touches::Touches(const World& world, const ShapeIndex& index) : world_(world), index_(index) {
    for (List& list : lists_) {
        list.held.reserve(kRoomForTouches);
        list.found.reserve(kRoomForTouches);
    }
    merged_.reserve(kRoomForTouches);
    disturbed_.reserve(kRoomForTouches);
    events_.reserve(kRoomForTouches);
    entries_.reserve(kRoomForTouches);
}

Touches::Touch Touches::MakeTouch(NodeId a, uint64_t first, NodeId b) const {
    const uint64_t second = world_.Info(b).serial;
    return {std::max(first, second) << 32U | (std::min(first, second) & UINT32_MAX),
            first < second ? NodePair{a, b} : NodePair{b, a}};
}

// The node whose body it is part of: itself, or the closest above it with a body. Without one, itself.
NodeId Touches::OwnerOf(NodeId node) const {
    if (world_.Pose(node).parent == 0) return node;
    const RigidBody2D* body = world_.GetInParents<RigidBody2D>(node);
    return body != nullptr && (body->node == node || body->Type != BodyType::Static) ? body->node : node;
}

// Two pieces of scenery that were placed overlapping, such as a trigger and the floor, are not news.
bool Touches::MayBegin(const ShapeIndex::Record* record, ContactKind kind) const {
    if (record == nullptr) return false;
    return record->type != BodyType::Static || (kind == ContactKind::Trigger && record->hasBody) ||
           index_.PoseBefore(*record) != record->pose || OwnerOf(record->node) != record->node;
}

bool Touches::AreTouching(const WorldShape& own, const WorldShape& other, Separation separation) const {
    if (own.sensor || other.sensor) return separation.distance < 0;
    const auto marginOf = [this](NodeId node) {
        const RigidBody2D* body = world_.Get<RigidBody2D>(node);
        return body != nullptr ? body->controllerMargin : 0;
    };
    if (separation.distance > widestGap_) return false;
    if ((own.OneWay() || other.OneWay()) &&
        (separation.distance < -kDeepestOneWayTouch || !IsSolidSide(other, separation.normal) ||
         !IsSolidSide(own, -separation.normal))) {
        return false;
    }
    return separation.distance <= kTouchGap + kMarginFactor * marginOf(own.node) ||
           separation.distance <= kTouchGap + kMarginFactor * marginOf(other.node);
}

// Two circles see each other alike, so in a crowd the later of each pair looks for both.
bool Touches::IsLeftToOther(const ShapeIndex::Record& record, const WorldShape& own, const WorldShape& other) const {
    const auto isPlainCircle = [](const WorldShape& shape) {
        return shape.convex.count == 1 && shape.convex.points[0] == Vec2{} && !shape.sensor && !shape.OneWay();
    };
    if (!isPlainCircle(own) || !isPlainCircle(other) || other.kind != SurfaceKind::Object) return false;
    const ShapeIndex::Record* later = index_.Find(other.node);
    return later != nullptr && later->serial > record.serial && later->change != ShapeIndex::kNone &&
           later->type != BodyType::Static;
}

[[gnu::flatten]] float Touches::Consider(const ShapeIndex::Record& record, const WorldShape& own,
                                         const WorldShape& other) {
    if (IsLeftToOther(record, own, other)) return -INFINITY;
    const ContactKind kind = own.sensor || other.sensor ? ContactKind::Trigger : ContactKind::Collision;
    List& list = ListOf(kind);
    const Touch touch = MakeTouch(own.node, record.serial, other.node);
    if (!list.found.empty() && list.found.back().key == touch.key) return -INFINITY;
    if (!MayBegin(&record, kind) && !MayBegin(index_.Find(other.node), kind) &&
        !std::ranges::binary_search(list.held, touch.key, {}, &Touch::key)) {
        return -INFINITY;
    }
    const Separation separation = Separate(own.convex, other.convex);
    if (!AreTouching(own, other, separation) || OwnerOf(own.node) == OwnerOf(other.node)) return separation.distance;
    list.found.push_back(touch);
    // One node's few pairs are put in order as they come.
    for (size_t i = list.found.size() - 1, moves = 0; i > 0 && moves < 8 && list.found[i - 1].key > touch.key;
         i--, moves++) {
        std::swap(list.found[i - 1], list.found[i]);
    }
    return separation.distance;
}

void Touches::FindAround(const ShapeIndex::Record& record, bool tilesOnly) {
    float clearance = widestGap_;
    index_.EachOwnShape(record, [&](const WorldShape& own) {
        const Box4 box = BoxOf(own.convex).Grown(own.sensor ? 0 : widestGap_);
        const auto consider = [&](const WorldShape& other) {
            if (other.node == own.node || (own.layer & other.mask) == 0) return;
            const float gap = Consider(record, own, other);
            if (!own.sensor && !other.sensor) clearance = std::min(clearance, gap);
        };
        if (!tilesOnly) index_.EachColliderNear(record, kSolidShapes | kSensorShapes, box, own.mask, consider);
        index_.EachTile(box.AsBounds(), own.mask, consider);
    });
    if (!tilesOnly && record.firstShape != ShapeIndex::kNone) index_.NoteClearance(record, clearance);
}

bool Touches::IsNewScenery(const ShapeIndex::Change& change) const {
    const ShapeIndex::Record* record = change.fresh ? index_.Find(change.node) : nullptr;
    return record != nullptr && !MayBegin(record, ContactKind::Trigger);
}

bool Touches::IsMostlyNewScenery() const {
    const auto half = std::ssize(world_.All<Collider2D>()) / 2;
    return std::ranges::count_if(index_.Changes(), [this](const auto& change) { return IsNewScenery(change); }) > half;
}

void Touches::FindAroundChanges() {
    // When a level arrives, the few things that can meet its scenery look for it. If the scenery looked for them, its
    // pieces would go through one another, in quadratic time where they overlap.
    const bool levelIsNew = IsMostlyNewScenery();
    disturbed_.clear();
    if (levelIsNew) {
        for (const Collider2D& collider : world_.Each<Collider2D>()) {
            if (MayBegin(index_.Find(collider.node), ContactKind::Trigger)) disturbed_.push_back(collider.node);
        }
    }
    for (const Bounds& region : index_.GeometryChanges()) {
        index_.EachCollider(kSolidShapes | kSensorShapes, region.Grown(widestGap_), kAllLayers,
                            [this](const WorldShape& shape) { disturbed_.push_back(shape.node); });
    }
    std::erase_if(disturbed_, [this](NodeId node) { return index_.HasChanged(node); });
    std::ranges::sort(disturbed_, {}, &NodeId::index);
    disturbed_.erase(std::unique(disturbed_.begin(), disturbed_.end()), disturbed_.end());
    for (const NodeId node : disturbed_) FindAround(*index_.Find(node), false);
    for (size_t i = 0; i < index_.Changes().size(); i++) {
        index_.PrefetchAfter(i);
        const ShapeIndex::Change& change = index_.Changes()[i];
        if (const ShapeIndex::Record* record = index_.Find(change.node))
            FindAround(*record, levelIsNew && IsNewScenery(change));
    }
}

bool Touches::WasLookedAround(NodeId node) const {
    if (!world_.Active(node)) return true;
    const ShapeIndex::Record* record = index_.Find(node);
    // Without a record it is a tile map, or has just lost its last collider.
    if (record == nullptr) return index_.HasChanged(node);
    return record->change != ShapeIndex::kNone ||
           std::ranges::binary_search(disturbed_, node.index, {}, &NodeId::index);
}

[[gnu::noinline]] void Touches::Sort(std::vector<Touch>& touches) {
    const auto before = [](const Touch& a, const Touch& b) { return a.key < b.key; };
    if (!std::ranges::is_sorted(touches, before)) std::ranges::sort(touches, before);
}

[[gnu::flatten]] void Touches::Merge(ContactKind kind) {
    std::vector<Touch>& held = ListOf(kind).held;
    std::vector<Touch>& found = ListOf(kind).found;
    Sort(found);
    merged_.clear();
    auto old = held.begin();
    const auto settleOldBefore = [&](uint64_t key) {
        for (; old != held.end() && old->key < key; ++old) {
            if (WasLookedAround(old->nodes.a) || WasLookedAround(old->nodes.b)) {
                events_.push_back({kind, false, old->nodes.a, old->nodes.b});
            } else {
                merged_.push_back(*old);
            }
        }
    };
    for (const Touch& touch : found) {
        if (!merged_.empty() && merged_.back().key == touch.key) continue;
        settleOldBefore(touch.key);
        if (old != held.end() && old->key == touch.key) {
            ++old;
        } else {
            entries_.push_back({kind, true, touch.nodes.a, touch.nodes.b});
        }
        merged_.push_back(touch);
    }
    settleOldBefore(UINT64_MAX);
    held.assign(merged_.begin(), merged_.end());
    found.clear();
}

void Touches::Update(std::span<const NodePair> solved) {
    events_.clear();
    if (index_.Changes().empty() && index_.GeometryChanges().empty()) return;
    float widestMargin = 0;
    for (const RigidBody2D& body : world_.All<RigidBody2D>())
        widestMargin = std::max(widestMargin, body.controllerMargin);
    widestGap_ = kTouchGap + kMarginFactor * widestMargin;
    // Room for the worst of ordinary steps, in which every body leaves two things and meets two others.
    const size_t room = std::bit_ceil(world_.All<RigidBody2D>().size() * 4);
    for (std::vector<Touch>* touches : {&merged_, &lists_[0].held, &lists_[0].found}) touches->reserve(room);
    for (std::vector<ContactEvent>* events : {&events_, &entries_}) events->reserve(room);

    FindAroundChanges();
    for (const NodePair& pair : solved) {
        if (world_.Active(pair.a) && world_.Active(pair.b))
            ListOf(ContactKind::Collision).found.push_back(MakeTouch(pair.a, world_.Info(pair.a).serial, pair.b));
    }

    entries_.clear();
    Merge(ContactKind::Collision);
    Merge(ContactKind::Trigger);
    events_.insert(events_.end(), entries_.begin(), entries_.end());
}

void Touches::Withdraw(size_t index) {
    const ContactEvent& event = events_[index];
    std::vector<Touch>& held = ListOf(event.kind).held;
    // A destroyed node keeps its serial until the step ends.
    const uint64_t key = MakeTouch(event.a, world_.Info(event.a).serial, event.b).key;
    const auto touch = std::ranges::lower_bound(held, key, {}, &Touch::key);
    if (touch != held.end() && touch->key == key) held.erase(touch);
}

void Touches::Save(SnapshotWriter& writer) const {
    for (const List& list : lists_) writer.Put(list.held);
}

void Touches::Load(SnapshotReader& reader) {
    for (List& list : lists_) reader.Get(list.held);
    events_.clear();
}

void Touches::Hash(Hasher& hasher) const {
    hasher.Label({}, "physics", "touches");
    for (const List& list : lists_) hasher.Add(list.held);
}

} // namespace pinion
