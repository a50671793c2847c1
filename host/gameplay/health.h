#pragma once

#include "gameplay/trail.h"
#include "reflect/registry.h"

namespace pinion {

/// Hit points, a team, and what happens at death.
struct Health : Component {
    static void Describe(Describer<Health>& d);
    static constexpr Signal<float, NodeId> Damaged{{.name = "Damaged", .nodesAreOptional = true}};
    static constexpr Signal<float> Healed{{"Healed"}};
    static constexpr Signal<NodeId> Died{{.name = "Died", .nodesAreOptional = true}};
    static constexpr Signal<> Revived{{"Revived"}};

    /// False when dead or invulnerable.
    bool Damage(World& world, float amount, NodeId source = {});
    void Heal(World& world, float amount);
    void Kill(World& world, NodeId source = {});
    void Revive(World& world, float hp);
    void SetInvulnerable(World& world, float seconds);

    float Max = 10;
    float Hp = 10;
    int Team = 0;
    float InvulnTime = 0;
    bool DestroyOnDeath = false;
    bool DespawnOnDeath = false;
    bool Dead = false;
    bool Invulnerable = false;

    int invulnerableSteps = 0;
    Trail trail;
    /// An Hp that a saved game or a script set before Ready. Max may yet be raised to hold it.
    float earlyHp = 0;
    /// InvulnTime begins when this step ends.
    bool wasHit = false;
    /// Its node has had its Ready. Until then a full Hp follows Max.
    bool ready = false;

private:
    void Start(World& world, const ComponentTemplate* source);
    void SetMax(float max);
    void SetHp(World& world, float hp);
};

} // namespace pinion
