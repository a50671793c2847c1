#pragma once

#include "contracts/collider2d.h"

namespace pinion {

enum class WeaponTargeting { Auto, Mover };
const EnumInfo& DescribeEnum(WeaponTargeting);

/// Fires a prefab at enemies, or where it is told.
struct RangedWeapon : Component {
    static void Describe(Describer<RangedWeapon>& d);
    static constexpr Signal<NodeId> Fired{{"Fired"}};

    /// These give the projectile, or none when it is not ready. They spawn, so references to components go stale.
    NodeId Fire(World& world, Vec2 direction);
    NodeId FireAt(World& world, Vec2 point);
    bool CanFire(const World& world) const;
    float Cooldown(const World& world) const;

    Name Projectile;
    float Rate = 2;
    float Range = 10;
    float Spread = 0;
    float LaunchSpeed = 0;
    WeaponTargeting Targeting = WeaponTargeting::Auto;
    int Team = -1;
    uint32_t SightMask = kAllLayers;
    bool AutoFire = true;
    bool NeedsSight = true;
    NodeId Target;
    Vec2 Aim{1, 0};

    /// Until the next shot. The fraction is carried over, so Rate is kept at any step rate.
    double waitSteps = 0;
    /// It last looked for a target in vain.
    bool idle = false;

private:
    void SetRate(World& world, float rate);
    void Check(World& world, SourcePosition position, Diagnostics& diagnostics) const;
};

} // namespace pinion
