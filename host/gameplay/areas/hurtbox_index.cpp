#include "gameplay/areas/hurtbox_index.h"

#include "core/reserve.h"
#include "gameplay/areas/hurtbox2d.h"
#include "world/world.h"
#include "world/world_axes.h"

namespace pinion {
namespace {

// Both lie in one vector, so their addresses are in the order of the components.
bool HurtboxComesFirst(const PlacedHurtbox* a, const PlacedHurtbox* b) {
    return std::tuple(a->serial, -a->multiplier, a) < std::tuple(b->serial, -b->multiplier, b);
}

// Area::PlacedBy and its Box, to the bit, in a third of the time.
Box4 PlaceHurtbox(const Hurtbox2D& hurtbox, const Transform& pose, PlacedArea& area) {
    if (hurtbox.Skew != Vec2{}) [[unlikely]] {
        area = hurtbox.PlacedBy(pose);
        return Box4::Of(area.Box());
    }
    const Float4 axes = Pack(pose.axisX, pose.axisY);
    const Float4 center = Shuffle<0, 1, 0, 1>(axes) * hurtbox.Offset.x + Shuffle<2, 3, 2, 3>(axes) * hurtbox.Offset.y +
                          Pack(pose.origin, pose.origin);
    const Float4 halves = axes * (Shuffle<0, 0, 1, 1>(Pack(hurtbox.Size, hurtbox.Size)) / 2);
    Float4 reach = Abs4(halves) + Shuffle<2, 3, 0, 1>(Abs4(halves));
    area.radius = 0;
    if (hurtbox.Shape == AreaShape::Circle) {
        const Float4 lengths = halves * halves + Shuffle<1, 0, 3, 2>(halves * halves);
        reach = Shuffle<0, 0, 0, 0>(Sqrt4(Min4(lengths, Shuffle<2, 3, 0, 1>(lengths))));
        area.radius = reach[0];
    }
    area.shape = hurtbox.Shape;
    area.center = {center[0], center[1]};
    area.halfX = {halves[0], halves[1]};
    area.halfY = {halves[2], halves[3]};
    return {center + reach * Float4{-1, -1, 1, 1}};
}

// For one that is not its own node's.
[[gnu::noinline]] const Health* FindTarget(const World& world, const Hurtbox2D& hurtbox) {
    const Health* health = hurtbox.Target(world);
    return health != nullptr && world.Active(health->node) ? health : nullptr;
}

// Says whether it travelled.
[[gnu::noinline]] bool FollowTurn(const World& world, Hurtbox2D& hurtbox) {
    return hurtbox.trail.Follow(world, hurtbox.node).LeadsTo(hurtbox.trail);
}

} // namespace

template <class Place> void HurtboxIndex::Fill(const World& world, Place place) {
    const std::span<Hurtbox2D> all = world.All<Hurtbox2D>();
    if (hurtboxes_.size() < all.size()) hurtboxes_.resize(all.size() * 2);
    ReserveAmply(met_, all.size());
    for (AreaList& side : sides_) side.Begin(all.size());
    const size_t teamsBefore = std::exchange(teamCount_, 0);
    AreaList* side = nullptr;
    int team = 0;
    uint32_t count = 0;
    for (Hurtbox2D& hurtbox : all) {
        if (!hurtbox.IsLive(world)) continue;
        PrefetchAhead(world, hurtbox);
        const Health* health = hurtbox.Health ? nullptr : world.Get<Health>(hurtbox.node);
        if (health == nullptr) [[unlikely]] {
            health = FindTarget(world, hurtbox);
            if (health == nullptr) continue;
        }
        if (side == nullptr || health->Team != team) {
            team = health->Team;
            if (SideOf(team) == kMixedSide && teamCount_ < kMixedSide) teams_[teamCount_++] = team;
            side = &sides_[SideOf(team)];
        }
        PlacedHurtbox& placed = hurtboxes_[count];
        placed.target = health->node;
        placed.serial = world.Info(health->node).serial;
        placed.multiplier = hurtbox.Multiplier;
        placed.team = team;
        placed.leap = {};
        placed.stage = Trail::Stage::Unstarted;
        const Box4 box = place(hurtbox, placed);
        side->Add(box.Joined(box.Shifted(-placed.leap)), count++);
    }
    bool changed = teamCount_ != teamsBefore;
    for (AreaList& list : sides_) changed = list.End() || changed;
    for (size_t own = 0; changed && own < sieves_.size(); own++) {
        if (own >= teamCount_ && own != kMixedSide) continue;
        sieves_[own].Clear();
        for (size_t other = 0; other < sides_.size(); other++) {
            if ((other != own || own == kMixedSide) && !sides_[other].Empty()) sieves_[own].Add(sides_[other].Sieve());
        }
    }
}

[[gnu::flatten]] HurtboxIndex& HurtboxIndex::Build(World& world) {
    auto& index = world.Resource<HurtboxIndex>();
    index.Fill(world, [&](Hurtbox2D& hurtbox, PlacedHurtbox& placed) {
        Trail& trail = hurtbox.trail;
        const Vec2 from = trail.pose.Point(hurtbox.Offset);
        const Trail::Stage stage = trail.stage;
        bool travelled = trail.IsRecent(world.time.stepsRun) && trail.teleports == world.Info(hurtbox.node).teleports;
        if (KeepsAxes(trail, WorldAxes(world, hurtbox.node))) [[likely]] {
            trail.FollowShift(world, hurtbox.node, world.WorldPosition(hurtbox.node));
        } else {
            travelled = FollowTurn(world, hurtbox);
        }
        const Box4 box = PlaceHurtbox(hurtbox, trail.pose, placed.area);
        if (const Vec2 leap = placed.area.center - from; travelled && !IsWarp(leap)) {
            placed.leap = leap;
            placed.stage = stage;
        }
        return box;
    });
    return index;
}

HurtboxIndex& HurtboxIndex::BuildWithLeaps(World& world) {
    auto& index = world.Resource<HurtboxIndex>();
    const Hurtbox2D* first = world.All<Hurtbox2D>().data();
    index.Fill(world, [&](const Hurtbox2D& hurtbox, PlacedHurtbox& placed) {
        const Trail now = Trail::Now(world, hurtbox.node, Trail::Stage::Followed);
        const Box4 box = PlaceHurtbox(hurtbox, now.pose, placed.area);
        const PlacedArea& area = placed.area;
        const auto number = static_cast<size_t>(&hurtbox - first);
        if (number >= index.starts_.size()) return box;
        const Trail& start = index.starts_[number];
        const Vec2 move = now.pose.origin - start.pose.origin;
        const bool far = LengthSquared(move / 2) > std::min(LengthSquared(area.halfX), LengthSquared(area.halfY));
        if (far && !IsWarp(move) && start.LeadsTo(now)) placed.leap = move;
        return box;
    });
    return index;
}

void HurtboxIndex::NoteStarts(World& world, bool wanted) {
    std::vector<Trail>& starts = world.Resource<HurtboxIndex>().starts_;
    const std::span<const Hurtbox2D> all = world.All<Hurtbox2D>();
    starts.clear();
    ReserveAmply(starts, all.size());
    if (!wanted) return;
    for (const Hurtbox2D& hurtbox : all) starts.push_back(Trail::Now(world, hurtbox.node, Trail::Stage::Started));
}

template <class Visit>
void HurtboxIndex::Query(Box4 box, const std::optional<int>& teamLeftOut, const Visit& visit) const {
    for (size_t side = 0; side < sides_.size(); side++) {
        if (sides_[side].Empty() || (side < teamCount_ && teams_[side] == teamLeftOut)) continue;
        sides_[side].Query(box, [&](uint32_t number) {
            if (hurtboxes_[number].team != teamLeftOut) visit(hurtboxes_[number]);
        });
    }
}

[[gnu::flatten]] std::span<const MetHurtbox> HurtboxIndex::Met(const World& world, const Area& area,
                                                               const Trail& before, Box4 box,
                                                               const std::optional<int>& teamLeftOut) {
    met_.clear();
    Query(box, teamLeftOut, [&](const PlacedHurtbox& hurtbox) {
        const AreaPath path(area, before);
        const bool covered = hurtbox.area.Overlaps(path.End());
        if (covered || path.Crosses(world, hurtbox.area, hurtbox.leap, hurtbox.stage))
            met_.push_back({&hurtbox, covered});
    });
    if (met_.size() > 1) KeepBestOfEachTarget();
    return met_;
}

[[gnu::noinline]] void HurtboxIndex::KeepBestOfEachTarget() {
    std::ranges::sort(met_, HurtboxComesFirst, &MetHurtbox::hurtbox);
    size_t kept = 0;
    for (const MetHurtbox& met : met_) {
        if (kept == 0 || met_[kept - 1].hurtbox->serial != met.hurtbox->serial) met_[kept++] = met;
        met_[kept - 1].covered = met_[kept - 1].covered || met.covered;
    }
    met_.resize(kept);
}

std::optional<HurtboxSweep> HurtboxIndex::Sweep(const World& world, Vec2 from, Vec2 to, const Allegiance& attacker,
                                                float share) const {
    std::optional<HurtboxSweep> first;
    Query(Box4::Of({Min(from, to), Max(from, to)}), attacker.spared, [&](const PlacedHurtbox& hurtbox) {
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
