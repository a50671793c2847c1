#pragma once

#include "contracts/move_log.h"
#include "gameplay/crowd/separation2d.h"
#include "geometry/loose_grid.h"

namespace pinion {

/// Where the members of the crowd are now. It is a cache that follows their moves from the first question on, so a game
/// that asks none pays nothing, and a script may move its node and ask in turn.
class CrowdIndex {
public:
    struct Member {
        NodeId node;
        /// NodeInfo::serial.
        uint64_t serial = 0;
        Circle circle;
        uint32_t layer = 0;
        uint32_t handle = 0;
    };

    /// The world's one index, which has seen every change so far.
    static const CrowdIndex& Of(World& world);
    /// The node's Separation2D was added or edited, or is about to be removed.
    void NoteEdit(NodeId node) {
        if (log_ != nullptr) log_->Add(node);
    }

    /// Visits, in no fixed order, the enabled members whose circles' bounds overlap the box, whatever their layers.
    template <class Visit> void Each(const NodeTree& nodes, Box4 box, const Visit& visit) const {
        grid_.Each(box, kAllLayers, [&](uint32_t slot) {
            if (nodes.Active(members_[slot].node)) visit(members_[slot]);
        });
    }

private:
    void CatchUp(World& world);
    void Follow(World& world, NodeId node);

    /// By NodeId::index. One with no node is not in the grid; one that is disabled or dead may be.
    std::vector<Member> members_;
    LooseGrid grid_;
    MoveLog* log_ = nullptr;
};

} // namespace pinion
