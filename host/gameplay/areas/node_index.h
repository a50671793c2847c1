#pragma once

#include "gameplay/areas/area.h"
#include "gameplay/areas/area_grid.h"

namespace pinion {

struct IndexedNode {
    NodeId node;
    uint64_t serial = 0;
    /// Where its path in this step began, if it took one.
    std::optional<Vec2> from;
};

/// The nodes that one kind of area looks for in one step.
class NodeIndex {
public:
    /// The world's one index, emptied, with room for this many nodes.
    static NodeIndex& Begin(World& world, size_t capacity);

    /// By its colliders, or by its position when it has none.
    void AddBody(const World& world, NodeId node);
    void AddPath(const World& world, NodeId node, std::optional<Vec2> from, Vec2 to);
    void Build() { grid_.Build(); }

    /// Those whose bounds overlap the box, in scene order and then spawn order. Good until the next call.
    std::span<const IndexedNode* const> Near(const Bounds& box);
    /// Those of Near whose colliders overlap the area, or that have none and stand in it.
    std::span<const IndexedNode* const> Touching(const World& world, const PlacedArea& area);

private:
    std::vector<IndexedNode> nodes_;
    std::vector<const IndexedNode*> found_;
    AreaGrid grid_;
};

} // namespace pinion
