#pragma once

#include "physics/shape_index.h"

namespace pinion {

/// The queries of a character's move. One look into the broad phase usually serves all those of its step.
class BodyCaster {
public:
    BodyCaster(const World& world, const ShapeIndex& index);

    std::optional<BodyHit> Cast(const BodyQuery& body, Vec2 motion);
    std::span<const BodyContact> Penetration(const BodyQuery& body);
    float Reach(NodeId node, Vec2 direction);

private:
    void Select(NodeId node) {
        if (node != node_ || revision_ != index_.Revision()) Reselect(node);
    }
    void Reselect(NodeId node);
    void Gather(Box4 box);
    void GatherFromAll(Box4 box);
    bool IsCarried(NodeId node) const;
    bool IsDynamic(const WorldShape& shape) const;
    bool MayRestOn(const Convex& own, const WorldShape& oneWay) const;
    Box4 GatherAlong(const BodyQuery& body, Vec2 motion);
    template <class Visit> void EachPair(const BodyQuery& body, Box4 path, const Visit& visit);
    bool GivesWay(const WorldShape& shape, Vec2 motion, Impact& impact) const;
    float RoomToMove(NodeId node, Vec2 direction, float distance, int depth) const;
    std::optional<BodyContact> ContactWith(const BodyQuery& body, const Convex& own, const WorldShape& other,
                                           Separation separation) const;

    const World& world_;
    const ShapeIndex& index_;
    /// What follows is for this node, at this revision of the index.
    NodeId node_;
    uint64_t revision_ = 0;
    const ShapeIndex::Record* record_ = nullptr;
    std::vector<const WorldShape*> own_;
    /// Relative to the node's position.
    Box4 extent_{};
    uint32_t mask_ = 0;
    /// Every shape that it may meet within this box is in `near_`.
    Box4 gathered_ = Box4::Nothing();
    /// The node's, if they are all there is.
    const ShapeIndex::Neighbours* neighbours_ = nullptr;
    /// Their blocks, or else `blocks_`.
    std::span<const ShapeBlock> near_;
    std::vector<ShapeBlock> blocks_;
    std::vector<WorldShape> tiles_;
    std::vector<BodyContact> contacts_;
};

} // namespace pinion
