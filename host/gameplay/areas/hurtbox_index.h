#pragma once

#include "gameplay/areas/area.h"
#include "gameplay/areas/area_grid.h"
#include "gameplay/areas/area_sieve.h"
#include "gameplay/hits.h"

namespace pinion {

/// A live hurtbox that has a Health to hurt.
struct PlacedHurtbox {
    PlacedArea area;
    /// The node with the Health, and its NodeInfo::serial.
    NodeId target;
    uint64_t serial = 0;
    float multiplier = 1;
};

struct HurtboxSweep {
    const PlacedHurtbox* hurtbox = nullptr;
    /// How far along the segment, from 0 to 1.
    float fraction = 0;
};

/// Where the hurtboxes of a world were when it was built. A system builds it once, then asks it many times.
class HurtboxIndex {
public:
    /// The world's one index, built anew. What it gave before is stale.
    static HurtboxIndex& Build(World& world);

    /// A quick first look. When it is false, Covered would give nothing.
    bool MayCover(const PlacedArea& area) const { return sieve_.MayMeet(area.Box()); }
    /// One hurtbox for each Health that the area covers, that of the highest multiplier, in scene order and then
    /// spawn order. Good until the next call.
    std::span<const PlacedHurtbox* const> Covered(const PlacedArea& area) {
        covered_.clear();
        grid_.Query(area.Box(), [&](uint32_t number) {
            if (hurtboxes_[number].area.Overlaps(area)) covered_.push_back(&hurtboxes_[number]);
        });
        if (covered_.size() > 1) KeepBestOfEachTarget();
        return covered_;
    }
    /// The first hurtbox along a segment whose Health is living and one that the attacker may hurt.
    /// On a tie, the earlier target, at its highest multiplier.
    std::optional<HurtboxSweep> Sweep(const World& world, Vec2 from, Vec2 to, const Allegiance& attacker) const;

private:
    void KeepBestOfEachTarget();

    std::vector<PlacedHurtbox> hurtboxes_;
    std::vector<const PlacedHurtbox*> covered_;
    AreaGrid grid_;
    AreaSieve sieve_;
};

} // namespace pinion
