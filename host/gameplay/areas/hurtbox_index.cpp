#include "gameplay/areas/hurtbox_index.h"

#include "core/reserve.h"
#include "gameplay/areas/hurtbox2d.h"
#include "world/world.h"

namespace pinion {
namespace {

// Both lie in one vector, so their addresses are in the order of the components.
bool HurtboxComesFirst(const PlacedHurtbox* a, const PlacedHurtbox* b) {
    return std::tuple(a->serial, -a->multiplier, a) < std::tuple(b->serial, -b->multiplier, b);
}

} // namespace

template <class LeapOf> void HurtboxIndex::Fill(const World& world, LeapOf leapOf) {
    const std::span<const Hurtbox2D> all = world.All<Hurtbox2D>();
    hurtboxes_.clear();
    ReserveAmply(hurtboxes_, all.size());
    ReserveAmply(covered_, all.size());
    grid_.Reset(all.size());
    sieve_.Clear();
    for (const Hurtbox2D& hurtbox : all) {
        const Health* health = hurtbox.IsLive(world) ? hurtbox.Target(world) : nullptr;
        if (health == nullptr || !world.Active(health->node)) continue;
        const PlacedArea area = hurtbox.Placed(world);
        const Vec2 leap = leapOf(hurtbox, area);
        hurtboxes_.push_back({area, health->node, world.Info(health->node).serial, hurtbox.Multiplier, leap});
        const Bounds box = leap == Vec2{} ? area.Box() : area.Box().Joined(area.Box().Shifted(-leap));
        grid_.Add(box);
        sieve_.Mark(box);
    }
    grid_.Build();
}

[[gnu::flatten]] HurtboxIndex& HurtboxIndex::Build(World& world) {
    auto& index = world.Resource<HurtboxIndex>();
    index.Fill(world, [](const Hurtbox2D&, const PlacedArea&) { return Vec2{}; });
    return index;
}

HurtboxIndex& HurtboxIndex::BuildWithLeaps(World& world) {
    auto& index = world.Resource<HurtboxIndex>();
    const Hurtbox2D* first = world.All<Hurtbox2D>().data();
    index.Fill(world, [&](const Hurtbox2D& hurtbox, const PlacedArea& area) {
        const auto number = static_cast<size_t>(&hurtbox - first);
        if (number >= index.starts_.size()) return Vec2{};
        const Start& start = index.starts_[number];
        const Vec2 move = world.WorldPosition(hurtbox.node) - start.position;
        const bool far = LengthSquared(move / 2) > std::min(LengthSquared(area.halfX), LengthSquared(area.halfY));
        return far && start.teleports == world.Info(hurtbox.node).teleports ? move : Vec2{};
    });
    return index;
}

void HurtboxIndex::NoteStarts(World& world, bool wanted) {
    std::vector<Start>& starts = world.Resource<HurtboxIndex>().starts_;
    const std::span<const Hurtbox2D> all = world.All<Hurtbox2D>();
    starts.clear();
    ReserveAmply(starts, all.size());
    if (!wanted) return;
    for (const Hurtbox2D& hurtbox : all) {
        starts.push_back({world.WorldPosition(hurtbox.node), world.Info(hurtbox.node).teleports});
    }
}

void HurtboxIndex::KeepBestOfEachTarget() {
    std::sort(covered_.begin(), covered_.end(), HurtboxComesFirst);
    const auto sameTarget = [](const PlacedHurtbox* a, const PlacedHurtbox* b) { return a->serial == b->serial; };
    covered_.erase(std::unique(covered_.begin(), covered_.end(), sameTarget), covered_.end());
}

std::optional<HurtboxSweep> HurtboxIndex::Sweep(const World& world, Vec2 from, Vec2 to, const Allegiance& attacker,
                                                float share) const {
    std::optional<HurtboxSweep> first;
    grid_.Query({Min(from, to), Max(from, to)}, [&](uint32_t number) {
        const PlacedHurtbox& hurtbox = hurtboxes_[number];
        std::optional<float> fraction = hurtbox.area.Sweep(from, to);
        // One that leapt sees the segment from where it was at each end.
        if (!fraction && hurtbox.leap != Vec2{}) {
            fraction = hurtbox.area.Sweep(from + hurtbox.leap, to + hurtbox.leap * (1 - share));
        }
        if (!fraction || (first && *fraction > first->fraction)) return;
        if (first && *fraction == first->fraction && !HurtboxComesFirst(&hurtbox, first->hurtbox)) return;
        const Health* health = world.Get<Health>(hurtbox.target);
        if (health != nullptr && !health->Dead && attacker.MayHurt(*health)) first = {&hurtbox, *fraction};
    });
    return first;
}

} // namespace pinion
