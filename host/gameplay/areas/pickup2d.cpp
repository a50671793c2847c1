#include "gameplay/areas/pickup2d.h"

#include "core/reserve.h"
#include "gameplay/areas/node_index.h"
#include "gameplay/motion/motion2d.h"
#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {
namespace {

struct PickupTags {
    std::vector<Name> wanted;
};

NodeIndex& IndexTakers(World& world) {
    std::vector<Name>& tags = world.Resource<PickupTags>().wanted;
    const auto isWanted = [&tags](Name tag) { return std::ranges::find(tags, tag) != tags.end(); };
    tags.clear();
    ReserveAmply(tags, 8);
    bool wantsMovers = false;
    for (const Pickup2D& pickup : world.Each<Pickup2D>()) {
        wantsMovers = wantsMovers || pickup.Tag.Empty();
        if (!pickup.Tag.Empty() && !isWanted(pickup.Tag)) tags.push_back(pickup.Tag);
    }
    NodeIndex& takers = NodeIndex::Begin(world, world.SlotCount());
    if (wantsMovers) {
        for (const Motion2D& mover : world.Each<Motion2D>()) {
            if (!isWanted(world.Info(mover.node).tag)) takers.AddBody(world, mover.node);
        }
    }
    for (const Name tag : tags) {
        world.EachWithTag(tag.View(), [&](NodeId node) {
            if (world.Active(node)) takers.AddBody(world, node);
        });
    }
    takers.BuildBodies(world, world.Service<AreaMemory>().takers);
    return takers;
}

bool MayTake(const World& world, const Pickup2D& pickup, NodeId taker) {
    if (taker == pickup.node) return false;
    return pickup.Tag.Empty() ? world.Get<Motion2D>(taker) != nullptr : world.Info(taker).tag == pickup.Tag;
}

void OfferPickup(World& world, Pickup2D& pickup, NodeIndex& takers, VisitorLog& log) {
    const auto mayTake = [&](NodeId taker) { return MayTake(world, pickup, taker); };
    takers.EachNewTouch(world, pickup, log, mayTake, [&](NodeId taker) {
        world.stats.Pickups++;
        world.Emit(Pickup2D::Collected, pickup.node, taker);
        if (pickup.Once) world.DestroyAfterSignals(pickup.node);
        return !pickup.Once;
    });
}

void RunPickups(World& world) {
    const std::span<Pickup2D> pickups = world.All<Pickup2D>();
    VisitorLog log(world, &AreaMemory::pickups, pickups.empty() ? 0 : pickups.size() + world.All<Motion2D>().size());
    if (pickups.empty()) return;
    NodeIndex& takers = IndexTakers(world);
    for (Pickup2D& pickup : pickups) {
        log.Open(pickup.visitors);
        if (pickup.IsLive(world)) OfferPickup(world, pickup, takers, log);
    }
}

} // namespace

void Pickup2D::Describe(Describer<Pickup2D>& d) {
    using P = Pickup2D;
    d.Named("Pickup2D", "An area that is collected by touching it.");
    DescribeArea(d);
    d.Authored("Tag", &P::Tag, "Only nodes with this tag take it; when empty, any with Motion2D.");
    d.Authored("Once", &P::Once, "Its node disappears when it is collected.");
    d.Authored("Despawn", &P::Despawn, "Returns the node to its pool instead of destroying it.");
    d.Hidden("visitors", &P::visitors);
    d.Emits(Collected, "by", "This node has taken it.");
    d.System(Phase::Post, RunPickups);
}

} // namespace pinion
