#pragma once

#include "core/diagnostics.h"
#include "core/frozen.h"
#include "core/hasher.h"
#include "core/math.h"
#include "world/child_index.h"
#include "world/label_index.h"

#include <span>

namespace pinion {

inline constexpr uint32_t kMaxNodes = 1U << 20U;
inline constexpr int kMaxNodeDepth = 256;

/// What every step reads of a node.
struct NodePose {
    Vec2 position;
    /// Direction(rotation), kept so that transforms need no trigonometry.
    Vec2 direction{1, 0};
    Vec2 scale{1, 1};
    float rotation = 0;
    /// Slot 0 is the unseen root.
    uint32_t parent = 0;
    uint32_t generation = 0;
    bool alive = false;
    /// Alive and enabled, as is every node above it.
    bool active = false;
    /// Moves are listed in NodeTree::Moved.
    bool watched = false;
    bool listed = false;
};

/// How a script spawned a node, by which a saved game tells that a Ready has spawned it again.
struct Spawning {
    /// The NodeInfo::savedId of the node whose Ready did it, or 0.
    uint32_t spawner = 0;
    /// For a node that is from no prefab, a hash of the name that it was given.
    uint32_t name = 0;
    /// In the world.
    Vec2 position;
};

struct NodeInfo {
    Name name;
    Name tag;
    /// Names parted by spaces.
    Name groups;
    /// The scene or prefab that was instantiated, and the node's key within it.
    Name file;
    uint64_t key = 0;
    SourcePosition source;
    /// Rises with each node made: scene order, then spawn order. Break ties by this.
    uint64_t serial = 0;
    /// Shared by the nodes of one instantiation: the serial of its first.
    uint64_t instance = 0;
    /// Rises with each teleport, so that whoever remembers a position can tell a jump from a move.
    uint32_t teleports = 0;
    /// What saved games know it by, or 0 until they need to.
    uint32_t savedId = 0;
    Spawning spawning;
    uint32_t firstChild = 0;
    uint32_t lastChild = 0;
    uint32_t previousSibling = 0;
    uint32_t nextSibling = 0;
    int childCount = 0;
    bool enabled = true;
    bool unscaled = false;
    /// Outlives scene changes.
    bool persistent = false;
    /// Its components are being told of its removal.
    bool dying = false;
    /// Saved games still hold a node under it that has been destroyed.
    bool leftRemains = false;
};

/// The nodes of a world: their hierarchy, names and transforms.
/// Except for Alive and Active, everything here expects a node that has not been reclaimed.
class NodeTree {
public:
    NodeTree();

    bool Alive(NodeId node) const {
        return node.index < poses_.size() && poses_[node.index].generation == node.generation &&
               poses_[node.index].alive;
    }
    bool Active(NodeId node) const { return Alive(node) && poses_[node.index].active; }
    /// Throws an Error unless the node is alive.
    void RequireAlive(NodeId node) const {
        if (!Alive(node)) FailNotAlive(node);
    }

    const NodePose& Pose(NodeId node) const { return poses_[node.index]; }
    const NodeInfo& Info(NodeId node) const { return infos_[node.index]; }
    /// For `persistent` and for where the node came from. All else has a setter, which keeps the indexes true.
    NodeInfo& EditInfo(NodeId node) { return infos_[node.index]; }
    /// Every node in scene order, then spawn order, with those destroyed but not yet reclaimed.
    const std::vector<NodeId>& Nodes() const { return order_; }
    /// The end of Nodes(), from the oldest that has been destroyed and not yet reclaimed.
    std::span<const NodeId> SinceOldestDead() const;
    /// One more than the highest NodeId::index in use, for tables indexed by it.
    size_t SlotCount() const { return poses_.size(); }
    /// The NodeInfo::serial of the next node to be made.
    uint64_t NextSerial() const { return nextSerial_; }

    NodeId Parent(NodeId node) const { return IdAt(poses_[node.index].parent); }
    /// The children of no node are the top-level nodes.
    NodeId FirstChild(NodeId node) const { return IdAt(infos_[node.index].firstChild); }
    NodeId NextSibling(NodeId node) const { return IdAt(infos_[node.index].nextSibling); }
    int ChildCount(NodeId node) const { return infos_[node.index].childCount; }
    /// Throws an Error when there is no such child. Counting up or down through them costs the same for each.
    NodeId Child(NodeId node, int index) const;
    /// The node after `node` in a walk, parents first, of `top` and everything under it.
    NodeId NextUnder(NodeId top, NodeId node) const;

    /// Follows `Sword`, `../Door` or `/Player`, to the first sibling of each name. From no node, it starts at the top.
    NodeId Find(NodeId from, std::string_view path) const;
    std::string PathOf(NodeId node) const;
    /// In scene order, then spawn order. `visit` must not change the tree.
    void EachWithTag(std::string_view tag, FunctionRef<void(NodeId)> visit) const { byTag_.Each(tag, visit); }
    void EachInGroup(std::string_view group, FunctionRef<void(NodeId)> visit) const { byGroup_.Each(group, visit); }
    bool IsInGroup(NodeId node, std::string_view group) const;
    /// Whether it or a node above it is marked Unscaled.
    bool RunsUnscaled(NodeId node) const;

    void SetName(NodeId node, Name name);
    void SetTag(NodeId node, Name tag);
    void SetGroups(NodeId node, Name groups);
    void AddToGroup(NodeId node, std::string_view group);
    void RemoveFromGroup(NodeId node, std::string_view group);
    void SetUnscaled(NodeId node, bool unscaled) { infos_[node.index].unscaled = unscaled; }

    Vec2 Position(NodeId node) const { return poses_[node.index].position; }
    float Rotation(NodeId node) const { return poses_[node.index].rotation; }
    Vec2 Scale(NodeId node) const { return poses_[node.index].scale; }
    Transform WorldTransform(NodeId node) const {
        const NodePose& pose = poses_[node.index];
        const Transform local = Transform::From(pose.position, pose.direction, pose.scale);
        return pose.parent == 0 ? local : TransformAt(pose.parent) * local;
    }
    Vec2 WorldPosition(NodeId node) const {
        const NodePose& pose = poses_[node.index];
        return pose.parent == 0 ? pose.position : TransformAt(pose.parent).Point(pose.position);
    }
    /// Its own scale has no part in this. So with a negative y scale, that of WorldTransform is half a turn from it.
    float WorldRotation(NodeId node) const;

    void SetPosition(NodeId node, Vec2 position) {
        poses_[node.index].position = position;
        NoteMove(node);
    }
    void SetRotation(NodeId node, float degrees);
    void SetScale(NodeId node, Vec2 scale);
    void SetWorldPosition(NodeId node, Vec2 position) {
        const uint32_t parent = poses_[node.index].parent;
        SetPosition(node, parent == 0 ? position : TransformAt(parent).Inverse().Point(position));
    }
    void SetWorldRotation(NodeId node, float degrees);
    /// Sets its world position, as a jump that crosses nothing.
    void Teleport(NodeId node, Vec2 position);
    /// Says that the node's last move, and so that of everything under it, was a jump and crossed nothing.
    void MarkTeleported(NodeId node);

    /// From now on, a move of this node or of one above it puts the node that moved in Moved().
    void Watch(NodeId node);
    /// Each at most once; some may be dead. The physics provider reads and clears this.
    const std::vector<NodeId>& Moved() const { return moved_; }
    void ClearMoved();

protected:
    NodeId Make(Name name, NodeId parent);
    /// Keeps the local transform.
    void Relink(NodeId node, NodeId parent);
    /// Recomputes `active` for this node alone; says whether it changed.
    bool RefreshActive(NodeId node);
    /// Marks the node and everything under it dead.
    void Kill(NodeId top);
    bool HasDead() const { return oldestDead_ != kNoneDead; }
    /// Gives the slots that it freed.
    std::span<const uint32_t> ReclaimDead();

    void SaveNodes(SnapshotWriter& writer);
    bool FreezeNodes(Freezing& freezing);
    void LoadNodes(SnapshotReader& reader);
    void HashNodes(Hasher& hasher) const;

private:
    friend struct StateLayout;

    static constexpr uint64_t kNoneDead = UINT64_MAX;

    struct ChildCursor {
        uint32_t slot = 0;
        int index = 0;
    };

    [[noreturn]] static void FailNotAlive(NodeId node);
    NodeId IdAt(uint32_t slot) const { return {slot, poses_[slot].generation}; }
    Transform TransformAt(uint32_t slot) const;
    int DepthAt(uint32_t slot) const;
    void Link(uint32_t slot, uint32_t parent);
    void Unlink(uint32_t slot);
    NodeId FindChild(NodeId parent, std::string_view name) const;
    void JoinGroups(NodeId node);
    void LeaveGroups(NodeId node);
    void IndexNames();
    void IndexLabels();
    void NoteMove(NodeId node) {
        NodePose& pose = poses_[node.index];
        if (!pose.watched || pose.listed) return;
        pose.listed = true;
        moved_.push_back(node);
    }

    WatchedVector<NodePose> poses_;
    WatchedVector<NodeInfo> infos_;
    std::vector<NodeId> order_;
    std::vector<uint32_t> freeSlots_;
    std::vector<NodeId> moved_;
    uint64_t nextSerial_ = 1;
    /// A serial.
    uint64_t oldestDead_ = kNoneDead;

    // The rest is no state: a restore makes it anew.
    ChildIndex byName_;
    LabelIndex byTag_;
    LabelIndex byGroup_;
    /// What Child last found.
    mutable ChildCursor cursor_;
    std::string groupText_;
    RowPieces posePieces_;
    RowPieces infoPieces_;
};

} // namespace pinion
