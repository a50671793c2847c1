#pragma once

#include "gameplay/hits.h"
#include "tactics/sight.h"

namespace pinion {

/// Whether the node is there, enabled and not dead. It needs no Health.
bool IsPresentAndAlive(const World& world, NodeId node);

/// While one exists, EnemyFinder::Nearest passes over its own team without looking at each member. No Health may be
/// added or change its team meanwhile, so no script may run.
class FixedTeams {
public:
    explicit FixedTeams(World& world);
    ~FixedTeams();
    FixedTeams(const FixedTeams&) = delete;
    FixedTeams& operator=(const FixedTeams&) = delete;

private:
    World& world_;
};

/// Finds enemies for one node: living, enabled nodes with a Health of another team, which is not a negative one.
class EnemyFinder {
public:
    /// A `team` of -1 is borrowed, as for Hitbox2D.
    EnemyFinder(World& world, NodeId seeker, int team, bool needsSight, uint32_t sightMask);

    bool IsEnemy(NodeId node) const;
    float DistanceTo(NodeId node) const;
    bool Sees(NodeId node) const;
    bool IsEligible(NodeId node, float range) const {
        return IsEnemy(node) && DistanceTo(node) <= range && (!needsSight_ || Sees(node));
    }
    /// The nearest eligible one, or none. Ties go to scene order.
    NodeId Nearest(float range) const;

private:
    bool IsHostile(const Health& health) const {
        return !health.Dead && health.Team >= 0 && health.node != bearer_ && allegiance_.MayHurt(health);
    }

    World& world_;
    Vec2 eye_;
    NodeId bearer_;
    Allegiance allegiance_;
    bool needsSight_;
    uint32_t sightMask_;
};

} // namespace pinion
