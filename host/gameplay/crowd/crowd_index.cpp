#include "gameplay/crowd/crowd_index.h"

#include "contracts/physics_queries.h"
#include "world/world.h"

#include <algorithm>

namespace pinion {

const CrowdIndex& CrowdIndex::Of(World& world) {
    auto& index = world.Resource<CrowdIndex>();
    index.CatchUp(world);
    return index;
}

void CrowdIndex::CatchUp(World& world) {
    PhysicsQueries* physics = world.Provider<PhysicsQueries>();
    log_ = physics != nullptr ? physics->Moves() : nullptr;
    const std::span<const Separation2D> all = world.All<Separation2D>();
    if (members_.size() < world.SlotCount()) members_.resize(world.SlotCount() * 2);
    if (log_ != nullptr && log_->Complete()) {
        for (const NodeId top : log_->Nodes()) {
            if (!world.Alive(top)) Follow(world, top);
            for (NodeId node = top; world.Alive(node); node = world.NextUnder(top, node)) Follow(world, node);
        }
    } else {
        grid_.Each(grid_.Extent(), kAllLayers, [this](uint32_t slot) { members_[slot].node = {}; });
        grid_.Clear();
        for (const Separation2D& separation : all) Follow(world, separation.node);
    }
    // Each member may be moved by its script and then pushed, between two steps' questions.
    if (log_ != nullptr) log_->Start(2 * all.size() + 64);
}

void CrowdIndex::Follow(World& world, NodeId node) {
    Member& member = members_[node.index];
    const Separation2D* separation = world.Get<Separation2D>(node);
    const std::optional<Circle> circle = separation != nullptr ? separation->Placed(world) : std::nullopt;
    if (!circle) {
        if (!node || member.node != node) return;
        member.node = {};
        return grid_.Remove(member.handle);
    }
    const Box4 box = Box4::Of({circle->center, circle->center}).Grown(circle->radius);
    if (member.node == node && member.circle.radius == circle->radius) {
        grid_.Move(member.handle, box);
    } else {
        if (member.node) grid_.Remove(member.handle);
        member.handle = grid_.Insert(node.index, box, kAllLayers);
        member.node = node;
        member.serial = world.Info(node).serial;
        world.Watch(node);
    }
    member.circle = *circle;
    member.layer = separation->Layer;
}

} // namespace pinion
