#pragma once

#include "core/prefetch.h"
#include "gameplay/areas/area_list.h"
#include "gameplay/areas/area_path.h"
#include "gameplay/hits.h"

namespace pinion {

/// Trail::HaveSameAxes, for those that WorldAxes gives.
inline bool KeepsAxes(const Trail& trail, Float4 axes) {
    return LanesOf(std::bit_cast<Int4>(axes) == Load4<Int4>(&trail.pose)) == kAllLanes;
}

/// For a loop over areas. The next ones' nodes mostly lie in the same order, and thousands do not fit in the cache.
inline void PrefetchAhead(const NodeTree& nodes, const Area& area) {
    PrefetchBeyond(&nodes.Info(area.node).teleports, 24 * sizeof(NodeInfo));
}

/// A live hurtbox that has a Health to hurt.
struct PlacedHurtbox {
    PlacedArea area;
    /// The node with the Health, and its NodeInfo::serial.
    NodeId target;
    uint64_t serial = 0;
    float multiplier = 1;
    int team = 0;
    /// How far it came in this step, as far as that counts. Otherwise zero.
    Vec2 leap = {};
    /// That of its trail before the step. Unstarted when it did not travel here, as after a teleport.
    Trail::Stage stage = Trail::Stage::Unstarted;
};

/// A Health that a hitbox has met.
struct MetHurtbox {
    const PlacedHurtbox* hurtbox = nullptr;
    /// It is covered at the end of the step, and was not only crossed.
    bool covered = false;
};

struct HurtboxSweep {
    const PlacedHurtbox* hurtbox = nullptr;
    /// How far along the segment, from 0 to 1.
    float fraction = 0;
};

/// Where the hurtboxes of a world were when it was built. A system builds it once, then asks it many times.
class HurtboxIndex {
public:
    /// The world's one index, built anew. What it gave before is stale. It follows the hurtboxes' trails, and so is
    /// for once in a step.
    static HurtboxIndex& Build(World& world);
    /// The same for Sweep, with the leaps that could take a hurtbox over a point. They are measured from NoteStarts,
    /// which must have run in this step.
    static HurtboxIndex& BuildWithLeaps(World& world);
    /// Unless `wanted`, it notes nothing and there will be no leaps.
    static void NoteStarts(World& world, bool wanted);

    /// For a quick first look: it has every hurtbox that is not of this team.
    const AreaSieve& SieveWithout(const std::optional<int>& team) const { return sieves_[SideOf(team)]; }
    /// One hurtbox for each Health that an area covers, or has crossed since `before`: that of the highest multiplier,
    /// in scene order and then spawn order. `box` holds the area's path. Good until the next call.
    std::span<const MetHurtbox> Met(const World& world, const Area& area, const Trail& before, Box4 box,
                                    const std::optional<int>& teamLeftOut);

    /// The first hurtbox along a segment whose Health is living and one that the attacker may hurt.
    /// On a tie, the earlier target, at its highest multiplier. The segment takes this share of the step.
    std::optional<HurtboxSweep> Sweep(const World& world, Vec2 from, Vec2 to, const Allegiance& attacker,
                                      float share = 1) const;

private:
    /// The first few teams each have a side to themselves, so that an army's hitboxes need not look through the army.
    static constexpr size_t kMixedSide = 3;

    size_t SideOf(const std::optional<int>& team) const {
        size_t side = 0;
        while (side < teamCount_ && teams_[side] != team) side++;
        return side < teamCount_ ? side : kMixedSide;
    }
    template <class Visit> void Query(Box4 box, const std::optional<int>& teamLeftOut, const Visit& visit) const;
    template <class Place> void Fill(const World& world, Place place);
    void KeepBestOfEachTarget();

    /// One for each Hurtbox2D that there was when the step began.
    std::vector<Trail> starts_;
    /// The sides hold indexes of this, and its end is not used.
    std::vector<PlacedHurtbox> hurtboxes_;
    std::vector<MetHurtbox> met_;
    std::array<int, kMixedSide> teams_{};
    size_t teamCount_ = 0;
    std::array<AreaList, kMixedSide + 1> sides_;
    /// Each has all sides but its own. The last has them all.
    std::array<AreaSieve, kMixedSide + 1> sieves_;
};

} // namespace pinion
