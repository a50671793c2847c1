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
    /// How far it came in this step, if that is known and enough to take it over a point. Otherwise zero.
    Vec2 leap = {};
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
    /// The same with leaps, for Sweep. They are measured from NoteStarts, which must have run in this step.
    static HurtboxIndex& BuildWithLeaps(World& world);
    /// Unless `wanted`, it notes nothing and there will be no leaps.
    static void NoteStarts(World& world, bool wanted);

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
    /// On a tie, the earlier target, at its highest multiplier. The segment takes this share of the step.
    std::optional<HurtboxSweep> Sweep(const World& world, Vec2 from, Vec2 to, const Allegiance& attacker,
                                      float share = 1) const;

private:
    struct Start {
        Vec2 position;
        uint32_t teleports = 0;
    };

    template <class LeapOf> void Fill(const World& world, LeapOf leapOf);
    void KeepBestOfEachTarget();

    /// One for each Hurtbox2D that there was when the step began.
    std::vector<Start> starts_;
    std::vector<PlacedHurtbox> hurtboxes_;
    std::vector<const PlacedHurtbox*> covered_;
    AreaGrid grid_;
    AreaSieve sieve_;
};

} // namespace pinion
