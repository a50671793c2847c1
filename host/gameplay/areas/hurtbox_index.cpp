#include "gameplay/areas/hurtbox_index.h"

#include "gameplay/areas/hurtbox2d.h"
#include "world/world.h"

namespace pinion {
namespace {

// Both lie in one vector, so their addresses are in the order of the components.
bool HurtboxComesFirst(const PlacedHurtbox* a, const PlacedHurtbox* b) {
    return std::tuple(a->serial, -a->multiplier, a) < std::tuple(b->serial, -b->multiplier, b);
}

} // namespace

[[gnu::flatten]] HurtboxIndex& HurtboxIndex::Build(World& world) {
    auto& index = world.Resource<HurtboxIndex>();
    const std::span<const Hurtbox2D> all = world.All<Hurtbox2D>();
    index.hurtboxes_.clear();
    ReserveAmply(index.hurtboxes_, all.size());
    ReserveAmply(index.covered_, all.size());
    index.grid_.Reset(all.size());
    index.sieve_.Clear();
    for (const Hurtbox2D& hurtbox : all) {
        const Health* health = hurtbox.IsLive(world) ? hurtbox.Target(world) : nullptr;
        if (health == nullptr || !world.Active(health->node)) continue;
        const PlacedArea area = hurtbox.Placed(world);
        index.hurtboxes_.push_back({area, health->node, world.Info(health->node).serial, hurtbox.Multiplier});
        index.grid_.Add(area.Box());
        index.sieve_.Mark(area.Box());
    }
    index.grid_.Build();
    return index;
}

void HurtboxIndex::KeepBestOfEachTarget() {
    std::sort(covered_.begin(), covered_.end(), HurtboxComesFirst);
    const auto sameTarget = [](const PlacedHurtbox* a, const PlacedHurtbox* b) { return a->serial == b->serial; };
    covered_.erase(std::unique(covered_.begin(), covered_.end(), sameTarget), covered_.end());
}

std::optional<HurtboxSweep> HurtboxIndex::Sweep(const World& world, Vec2 from, Vec2 to,
                                                const Allegiance& attacker) const {
    std::optional<HurtboxSweep> first;
    grid_.Query({Min(from, to), Max(from, to)}, [&](uint32_t number) {
        const PlacedHurtbox& hurtbox = hurtboxes_[number];
        const std::optional<float> fraction = hurtbox.area.Sweep(from, to);
        if (!fraction || (first && *fraction > first->fraction)) return;
        if (first && *fraction == first->fraction && !HurtboxComesFirst(&hurtbox, first->hurtbox)) return;
        const Health* health = world.Get<Health>(hurtbox.target);
        if (health != nullptr && !health->Dead && attacker.MayHurt(*health)) first = {&hurtbox, *fraction};
    });
    return first;
}

} // namespace pinion
