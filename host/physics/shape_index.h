#pragma once

#include "contracts/bodies.h"
#include "contracts/physics_queries.h"
#include "core/prefetch.h"
#include "geometry/loose_grid.h"
#include "physics/shape_block.h"
#include "physics/shape_grid.h"
#include "world/world.h"

#include <utility>

namespace pinion {

/// The groups of the broad phase, as bits.
enum ShapeGroups : uint32_t {
    kStaticShapes = 1,
    kSensorShapes = 2,
    kKinematicShapes = 4,
    kDynamicShapes = 8,
    /// Those of a kinematic body with a controller. One that got it lately may still be among the kinematic ones.
    kCharacterShapes = 16,
    kSolidShapes = kStaticShapes | kKinematicShapes | kDynamicShapes | kCharacterShapes,
};

inline bool Encloses(const Bounds& outer, const Bounds& inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

inline bool LayersMeet(const WorldShape& a, const WorldShape& b) {
    return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0;
}

/// Every collider's pieces in world space, kept up to date by what changed, so that a still level costs nothing.
///
/// The pieces are a cache, rebuilt after a restore. The list of changes is state, and it is the same whenever
/// Sync happens to be called, so that asking a question never alters the game.
class ShapeIndex {
public:
    static constexpr uint32_t kNone = UINT32_MAX;

    /// A node that was moved or edited since the last physics step.
    struct Change {
        NodeId node;
        uint64_t serial = 0;
        /// As of that step.
        Transform before;
        uint32_t teleports = 0;
        /// It took no part in that step.
        bool fresh = false;
    };
    /// The static shapes around a mover, which spares it most looks into the grid.
    struct Neighbours {
        bool Fit() const { return count <= blocks.size() * ShapeBlock::kRoom; }
        /// If they fit.
        std::span<const ShapeBlock> Blocks() const { return {blocks.data(), count > ShapeBlock::kRoom ? 2U : 1U}; }

        Box4 box{};
        uint64_t revision = 0;
        uint32_t count = 0;
        /// With its origin at `clearAt`, none of them that its solids meet is closer than this.
        float clearance = -INFINITY;
        Vec2 clearAt = {};
        std::array<ShapeBlock, 2> blocks = {};
    };
    /// An active node with a collider or a body.
    struct Record {
        NodeId node;
        uint64_t serial = 0;
        Transform pose;
        uint32_t teleports = 0;
        uint32_t firstShape = kNone;
        uint32_t change = kNone;
        BodyType type = BodyType::Static;
        bool present = false;
        bool hasBody = false;
        bool stale = false;
        /// It has no body but has moved, so its shapes are kept with the kinematic ones.
        bool restless = false;
    };

    explicit ShapeIndex(World& world);

    void NoteEdit(NodeId node);
    void NoteGeometryChange(const Bounds& bounds);
    /// Call before reading anything below.
    void Sync() {
        if (!world_.Moved().empty() || !stale_.empty()) CatchUp();
    }
    /// NodeTree::SetWorldPosition, which for a character also saves the next Sync its search.
    void Move(NodeId node, Vec2 position);
    /// Ends a step: forgets the changes.
    void Commit();
    MoveLog& Moves() { return moves_; }

    /// Starts to fetch this node's record from memory, and the first shape of the node named before it. Thousands of
    /// movers do not fit in the processor's cache, and would otherwise each wait for both in turn.
    void Prefetch(NodeId node) const {
        if (node.index >= records_.size()) return;
        PrefetchWhole(records_[node.index]);
        const uint32_t shape = records_[std::exchange(prefetched_, node.index)].firstShape;
        if (shape == kNone) return;
        PrefetchStart(shapes_[shape]);
        PrefetchStart(neighbours_[shape]);
    }
    /// For a loop over Changes() that has reached this one.
    void PrefetchAfter(size_t change) const {
        if (change + kPrefetchDistance < changes_.size()) Prefetch(changes_[change + kPrefetchDistance].node);
    }

    /// False when no body is dynamic.
    bool MayHoldDynamicBodies() const { return metDynamicBody_; }
    /// Rises whenever a shape may have changed.
    uint64_t Revision() const { return revision_; }
    const std::vector<Change>& Changes() const { return changes_; }
    const std::vector<Bounds>& GeometryChanges() const { return geometryChanges_; }
    const Record* Find(NodeId node) const {
        const bool found =
            node.index < records_.size() && records_[node.index].node == node && records_[node.index].present;
        return found ? &records_[node.index] : nullptr;
    }
    bool HasChanged(NodeId node) const {
        return node.index < records_.size() && records_[node.index].node == node &&
               records_[node.index].change != kNone;
    }
    /// Its pose at the last step; or its pose now, if it has since appeared or been teleported.
    const Transform& PoseBefore(const Record& record) const;
    /// How far the node's material, now at this point, has come since the last step.
    Vec2 Shift(NodeId node, Vec2 point) const;
    /// Holds all shapes, those of StaticGeometry included.
    std::optional<Bounds> Extent() const;
    /// The order of ties: by scene order, then by key.
    bool Precedes(const WorldShape& a, const WorldShape& b) const;

    template <class Visit> void EachOwnShape(const Record& record, const Visit& visit) const {
        for (uint32_t i = record.firstShape; i != kNone; i = shapes_[i].next) visit(shapes_[i].shape);
    }
    /// False when no shape of these groups is on a layer of the mask.
    bool MayHold(uint32_t groups, uint32_t mask) const {
        const auto of = [groups](ShapeGroups group, uint32_t layers) { return (groups & group) != 0 ? layers : 0; };
        return ((of(kStaticShapes, grid_.Layers(0)) | of(kSensorShapes, grid_.Layers(1)) |
                 of(kKinematicShapes, movers_[0].Layers()) | of(kDynamicShapes, movers_[1].Layers()) |
                 of(kCharacterShapes, movers_[2].Layers())) &
                mask) != 0;
    }
    /// The pieces of colliders whose bounds overlap these. They stay in place until the next Sync.
    void EachCollider(uint32_t groups, const Bounds& bounds, uint32_t mask,
                      FunctionRef<void(const WorldShape&)> visit) const;
    /// For a box around a node with shapes, which will ask again from nearly the same place. Good until it does, or
    /// until Revision changes.
    const Neighbours& NeighboursOf(const Record& record, Box4 box) const {
        Neighbours& near = neighbours_[record.firstShape];
        if (near.revision != staticRevision_ || !near.box.Encloses(box)) FindNeighbours(near, box);
        return near;
    }
    /// After EachColliderNear has visited them for each of its shapes.
    void NoteClearance(const Record& record, float clearance) const {
        neighbours_[record.firstShape].clearance = clearance;
        neighbours_[record.firstShape].clearAt = record.pose.origin;
    }
    /// EachCollider for such a box. The groups include the static shapes.
    template <class Visit>
    void EachColliderNear(const Record& record, uint32_t groups, Box4 box, uint32_t mask, const Visit& visit) const {
        if (const Neighbours& near = NeighboursOf(record, box); near.Fit()) {
            for (const ShapeBlock& block : near.Blocks()) {
                block.EachOverlapping(box, [&](const WorldShape& shape) {
                    if ((shape.layer & mask) != 0) visit(shape);
                });
            }
            if (!MayHold(groups & ~kStaticShapes, mask)) return;
            groups &= ~kStaticShapes;
        }
        EachCollider(groups, box.AsBounds(), mask, visit);
    }
    /// The same for StaticGeometry, whose shapes last only as long as the visit.
    template <class Visit> void EachTile(const Bounds& bounds, uint32_t mask, const Visit& visit) const {
        StaticGeometry* geometry = world_.Provider<StaticGeometry>();
        if (geometry == nullptr) return;
        geometry->EachShape(bounds, [&](const WorldShape& shape) {
            if ((shape.layer & mask) != 0 && shape.convex.WorldBounds().Overlaps(bounds)) visit(shape);
        });
    }
    template <class Visit>
    void EachShape(uint32_t groups, const Bounds& bounds, uint32_t mask, const Visit& visit) const {
        EachCollider(groups, bounds, mask, visit);
        EachTile(bounds, mask, visit);
    }

    void Save(SnapshotWriter& writer);
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher);

private:
    static constexpr size_t kPrefetchDistance = 6;

    struct Slot {
        /// The node's next shape, or the next free slot.
        uint32_t next = kNone;
        /// The number of its bit in ShapeGroups.
        uint32_t group = 0;
        /// In its LooseGrid, if it is in one.
        uint32_t handle = kNone;
        /// It is in `lagging_`.
        mutable bool lags = false;
        WorldShape shape;
    };

    /// The two cache lines that most steps read.
    template <class T> static void PrefetchStart(const T& object) {
        PrefetchBeyond(&object, 0);
        PrefetchBeyond(&object, 64);
    }
    LooseGrid* MoversOf(const Slot& slot) const {
        return slot.group >= ShapeGrid::kGroups ? &movers_[slot.group - ShapeGrid::kGroups] : nullptr;
    }

    Record& Claim(NodeId node);
    void List(Record& record);
    void FindNeighbours(Neighbours& near, Box4 box) const;
    void CatchUp();
    void Follow(Record& record);
    void SetOrigin(Record& record, Vec2 origin);
    void UpdateMovers() const;
    void Rebuild(Record& record);
    void AddShapes(Record& record, const Collider2D& collider, ShapeGroups solids, uint64_t& key);
    void DropShapes(Record& record);
    template <class Visit> void EachPhysicalNode(const Visit& visit);

    World& world_;
    ShapeGrid grid_;
    /// For the groups after those of `grid_`.
    mutable std::array<LooseGrid, 3> movers_;
    /// Shapes whose moves those have yet to hear of. Where characters meet only the level, they never need to.
    mutable std::vector<uint32_t> lagging_;
    std::vector<Slot> shapes_;
    /// One for each slot, of which a node uses that of its first shape.
    mutable std::vector<Neighbours> neighbours_;
    uint32_t freeSlot_ = kNone;
    /// By NodeId::index.
    std::vector<Record> records_;
    std::vector<NodeId> stale_;
    std::vector<Change> changes_;
    std::vector<Bounds> geometryChanges_;
    MoveLog moves_;
    uint64_t revision_ = 1;
    uint64_t staticRevision_ = 1;
    mutable uint32_t prefetched_ = 0;
    bool metDynamicBody_ = false;
};

} // namespace pinion
