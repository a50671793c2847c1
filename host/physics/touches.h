#pragma once

#include "contracts/physics_events.h"
#include "physics/shape_index.h"

namespace pinion {

struct NodePair {
    NodeId a;
    NodeId b;
};

/// Keeps the pairs of nodes that touch, looking only around what changed, and lists the differences as events.
/// Box2D could not do this: it makes no contact between a kinematic body and a static one.
class Touches final : public PhysicsEvents {
public:
    Touches(const World& world, const ShapeIndex& index);

    /// `solved` are the pairs that Box2D saw collide, which may have bounced apart again.
    void Update(std::span<const NodePair> solved);
    std::span<const ContactEvent> Events() const override { return events_; }
    void Withdraw(size_t index) override;

    void Save(SnapshotWriter& writer) const;
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher) const;

private:
    struct Touch {
        /// The later node's serial, then the earlier's. Characters are found in this order, so sorting is seldom
        /// needed.
        uint64_t key;
        NodePair nodes;
    };
    struct List {
        std::vector<Touch> held;
        std::vector<Touch> found;
    };

    /// `first` is the serial of `a`.
    Touch MakeTouch(NodeId a, uint64_t first, NodeId b) const;
    bool IsNewScenery(const ShapeIndex::Change& change) const;
    bool IsMostlyNewScenery() const;
    void FindAroundChanges();
    void FindAround(const ShapeIndex::Record& record, bool tilesOnly);
    bool IsLeftToOther(const ShapeIndex::Record& record, const WorldShape& own, const WorldShape& other) const;
    /// Gives the gap between the two, or minus infinity if it had no need to measure that.
    float Consider(const ShapeIndex::Record& record, const WorldShape& own, const WorldShape& other);
    bool AreTouching(const WorldShape& own, const WorldShape& other, Separation separation) const;
    bool MayBegin(const ShapeIndex::Record* record, ContactKind kind) const;
    NodeId OwnerOf(NodeId node) const;
    bool WasLookedAround(NodeId node) const;
    static void Sort(std::vector<Touch>& touches);
    void Merge(ContactKind kind);
    List& ListOf(ContactKind kind) { return lists_[static_cast<size_t>(kind)]; }

    const World& world_;
    const ShapeIndex& index_;
    std::array<List, 2> lists_;
    float widestGap_ = 0;
    /// Unchanged nodes that look around too, such as those near an edit of StaticGeometry. By index.
    std::vector<NodeId> disturbed_;
    std::vector<Touch> merged_;
    std::vector<ContactEvent> events_;
    std::vector<ContactEvent> entries_;
};

} // namespace pinion
