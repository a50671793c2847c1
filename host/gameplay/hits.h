#pragma once

#include "gameplay/health.h"

#include <optional>

// The rules that every kind of attack shares.
namespace pinion {

/// Whom an attack may hurt.
struct Allegiance {
    /// A `team` of -1 borrows that of the closest Health from `node` up the tree, which becomes the owner.
    static Allegiance Of(const World& world, NodeId node, int team, bool friendlyFire = false) {
        const Health* health = team == -1 ? world.GetInParents<Health>(node) : nullptr;
        Allegiance allegiance;
        if (health != nullptr) allegiance.owner = health->node;
        if (!friendlyFire && (team != -1 || health != nullptr))
            allegiance.spared = health != nullptr ? health->Team : team;
        return allegiance;
    }

    bool MayHurt(const Health& target) const { return target.node != owner && target.Team != spared; }

    /// Never hurt.
    NodeId owner;
    /// The team that it does not hurt, if any.
    std::optional<int> spared;
};

struct Strike {
    /// What Damaged and Died report.
    NodeId source;
    /// A node with Health.
    NodeId target;
    float damage = 0;
    /// In the world's directions.
    Vec2 knockback;
};

/// Damages the target, knocks it back and counts the hit. False, and nothing happens, when the target has no Health,
/// is spared, or is dead or invulnerable. Runs no script and moves no component.
bool LandHit(World& world, const Allegiance& attacker, const Strike& strike);

} // namespace pinion
