#include "world/node_tree.h"

#include <utility>

namespace pinion {
namespace {

bool KeepsAngles(const Transform& transform) {
    const Vec2 square = Perpendicular(transform.Mirrored() ? -transform.axisX : transform.axisX);
    return LengthSquared(transform.axisY - square) <= 1e-8F * LengthSquared(square);
}

} // namespace

NodeTree::NodeTree() : poses_(1), infos_(1) {
    poses_[0].active = true;
    IndexNames();
}

void NodeTree::FailNotAlive(NodeId node) {
    if (!node) Fail("this node is null");
    Fail("this node has been destroyed; check Valid before using a node that may be gone");
}

NodeId NodeTree::NextUnder(NodeId top, NodeId node) const {
    if (const NodeId child = FirstChild(node)) return child;
    for (; node != top; node = Parent(node)) {
        if (const NodeId sibling = NextSibling(node)) return sibling;
    }
    return {};
}

bool NodeTree::RunsUnscaled(NodeId node) const {
    while (node && !Info(node).unscaled) node = Parent(node);
    return static_cast<bool>(node);
}

Transform NodeTree::TransformAt(uint32_t slot) const { return WorldTransform(IdAt(slot)); }

float NodeTree::WorldRotation(NodeId node) const {
    const NodePose& pose = Pose(node);
    if (pose.parent == 0) return pose.rotation;
    return (TransformAt(pose.parent) * Transform::From({}, pose.direction)).Rotation();
}

void NodeTree::SetRotation(NodeId node, float degrees) {
    NodePose& pose = poses_[node.index];
    if (pose.rotation == degrees) return;
    pose.rotation = degrees;
    pose.direction = Direction(degrees);
    NoteMove(node);
}

void NodeTree::SetScale(NodeId node, Vec2 scale) {
    if (poses_[node.index].scale == scale) return;
    poses_[node.index].scale = scale;
    NoteMove(node);
}

void NodeTree::SetWorldRotation(NodeId node, float degrees) {
    if (const uint32_t parent = Pose(node).parent; parent != 0) {
        const Transform outer = TransformAt(parent);
        if (KeepsAngles(outer)) {
            degrees = outer.Mirrored() ? outer.Rotation() - degrees : degrees - outer.Rotation();
        } else {
            degrees = AngleOf(outer.Inverse().Vector(outer.Mirrored() ? -Direction(degrees) : Direction(degrees)));
        }
    }
    SetRotation(node, degrees);
}

void NodeTree::Teleport(NodeId node, Vec2 position) {
    RequireAlive(node);
    if (!IsFinite(position)) Fail("Teleport: position must be finite");
    SetWorldPosition(node, position);
    MarkTeleported(node);
}

void NodeTree::MarkTeleported(NodeId node) {
    for (NodeId under = node; under; under = NextUnder(node, under)) infos_[under.index].teleports++;
}

void NodeTree::Watch(NodeId node) {
    for (; node && !Pose(node).watched; node = Parent(node)) poses_[node.index].watched = true;
}

void NodeTree::ClearMoved() {
    for (const NodeId node : moved_) poses_[node.index].listed = false;
    moved_.clear();
}

int NodeTree::DepthAt(uint32_t slot) const {
    int depth = 0;
    for (; slot != 0; slot = poses_[slot].parent) depth++;
    return depth;
}

NodeId NodeTree::Make(Name name, NodeId parent) {
    if (DepthAt(parent.index) >= kMaxNodeDepth) Fail("nodes cannot nest more than {} deep", kMaxNodeDepth);
    if (freeSlots_.empty()) {
        if (poses_.size() >= kMaxNodes) Fail("a world cannot hold more than {} nodes", kMaxNodes - 1);
        freeSlots_.push_back(static_cast<uint32_t>(poses_.size()));
        poses_.emplace_back();
        infos_.emplace_back();
        freeSlots_.reserve(poses_.capacity());
        moved_.reserve(poses_.capacity());
        if (poses_.size() > byName_.Room()) IndexNames();
    }
    const uint32_t slot = freeSlots_.back();
    freeSlots_.pop_back();
    const uint32_t generation = std::max(poses_[slot].generation + 1, 1U);
    poses_[slot] = {};
    poses_[slot].generation = generation;
    poses_[slot].alive = true;
    poses_[slot].active = poses_[parent.index].active;
    infos_[slot] = {.name = name};
    infos_[slot].serial = infos_[slot].instance = nextSerial_++;
    Link(slot, parent.index);
    order_.push_back(IdAt(slot));
    return order_.back();
}

void NodeTree::Link(uint32_t slot, uint32_t parent) {
    NodeInfo& above = infos_[parent];
    poses_[slot].parent = parent;
    infos_[slot].previousSibling = above.lastChild;
    infos_[slot].nextSibling = 0;
    (above.lastChild != 0 ? infos_[above.lastChild].nextSibling : above.firstChild) = slot;
    above.lastChild = slot;
    above.childCount++;
    byName_.Append(slot, parent, infos_[slot].name);
}

void NodeTree::Unlink(uint32_t slot) {
    const NodeInfo& info = infos_[slot];
    NodeInfo& above = infos_[poses_[slot].parent];
    (info.previousSibling != 0 ? infos_[info.previousSibling].nextSibling : above.firstChild) = info.nextSibling;
    (info.nextSibling != 0 ? infos_[info.nextSibling].previousSibling : above.lastChild) = info.previousSibling;
    above.childCount--;
    cursor_ = {};
}

void NodeTree::Relink(NodeId node, NodeId parent) {
    for (NodeId above = parent; above; above = Parent(above)) {
        if (above == node) Fail("a node cannot be put under itself");
    }
    const int shift = DepthAt(parent.index) + 1 - DepthAt(node.index);
    for (NodeId under = node; under && shift > 0; under = NextUnder(node, under)) {
        if (DepthAt(under.index) + shift > kMaxNodeDepth) Fail("nodes cannot nest more than {} deep", kMaxNodeDepth);
    }
    Unlink(node.index);
    Link(node.index, parent.index);
    if (Pose(node).watched) Watch(parent);
    NoteMove(node);
}

bool NodeTree::RefreshActive(NodeId node) {
    NodePose& pose = poses_[node.index];
    const bool active = pose.alive && Info(node).enabled && poses_[pose.parent].active;
    return std::exchange(pose.active, active) != active;
}

void NodeTree::Kill(NodeId top) {
    for (NodeId node = top; node; node = NextUnder(top, node)) {
        poses_[node.index].alive = false;
        poses_[node.index].active = false;
        byName_.Remove(node.index);
        byTag_.Remove(Info(node).tag.View(), Info(node).serial);
        LeaveGroups(node);
        oldestDead_ = std::min(oldestDead_, Info(node).serial);
    }
    Unlink(top.index);
}

std::span<const NodeId> NodeTree::SinceOldestDead() const {
    return {std::ranges::lower_bound(order_, oldestDead_, {}, [this](NodeId n) { return Info(n).serial; }),
            order_.end()};
}

std::span<const uint32_t> NodeTree::ReclaimDead() {
    const auto isDead = [this](NodeId node) { return !poses_[node.index].alive; };
    const size_t wereFree = freeSlots_.size();
    const auto oldest = order_.end() - std::ssize(SinceOldestDead());
    auto kept = oldest;
    for (auto run = oldest; run != order_.end();) {
        for (; run != order_.end() && isDead(*run); ++run) freeSlots_.push_back(run->index);
        const auto end = std::find_if(run, order_.end(), isDead);
        kept = kept != run ? std::copy(run, end, kept) : end;
        run = end;
    }
    order_.erase(kept, order_.end());
    std::erase_if(moved_, isDead);
    oldestDead_ = kNoneDead;
    return std::span(freeSlots_).subspan(wereFree);
}

bool NodeTree::FreezeNodes(Freezing& freezing) {
    return posePieces_.Freeze(freezing, poses_) && infoPieces_.Freeze(freezing, infos_);
}

void NodeTree::SaveNodes(SnapshotWriter& writer) {
    posePieces_.Save(writer, poses_);
    infoPieces_.Save(writer, infos_);
    writer.Put(order_);
    writer.Put(freeSlots_);
    writer.Put(moved_);
    writer.Put(nextSerial_);
    writer.Put(oldestDead_);
}

void NodeTree::LoadNodes(SnapshotReader& reader) {
    posePieces_.Load(reader, poses_);
    infoPieces_.Load(reader, infos_);
    reader.Get(order_);
    reader.Get(freeSlots_);
    reader.Get(moved_);
    reader.Get(nextSerial_);
    reader.Get(oldestDead_);
    cursor_ = {};
    IndexNames();
    IndexLabels();
}

void NodeTree::HashNodes(Hasher& hasher) const {
    for (auto [i, end] = hasher.Part(order_.size()); i < end; i++) {
        const NodeId node = order_[i];
        const NodePose& pose = Pose(node);
        const NodeInfo& info = Info(node);
        const auto add = [&](std::string_view field, const auto& value) {
            hasher.Label(node, {}, field);
            hasher.Add(value);
        };
        add("Valid", pose.alive ? node : NodeId{});
        add("Name", info.name);
        add("Parent", NodeId{pose.parent, info.nextSibling});
        add("Position", pose.position);
        add("Rotation", pose.rotation);
        add("Scale", pose.scale);
        add("Tag", info.tag);
        add("Groups", info.groups);
        add("Enabled", info.enabled);
        add("Unscaled", info.unscaled);
        add("Persistent", info.persistent);
        add("teleports", info.teleports);
        add("savedId", info.savedId);
        add("spawning", info.spawning);
    }
    hasher.Label({}, "scene", "pool");
    hasher.Add(freeSlots_);
    hasher.Add(nextSerial_);
}

} // namespace pinion
