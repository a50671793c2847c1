#include "gameplay/hits.h"

#include "contracts/rigid_body2d.h"
#include "gameplay/motion/motion2d.h"
#include "world/world.h"

namespace pinion {
namespace {

// A Health on a part of something, such as a shield, pushes the body that carries it.
void KnockBack(World& world, NodeId node, Vec2 knockback) {
    // Turning it may have taken one of its parts past what AddVelocity accepts.
    knockback = LimitLength(knockback, kLargestNumber / 2);
    for (; node; node = world.Parent(node)) {
        if (Motion2D* motion = world.Get<Motion2D>(node)) return motion->AddVelocity(knockback);
        if (RigidBody2D* body = world.Get<RigidBody2D>(node)) return body->ApplyImpulse(world, knockback);
    }
}

} // namespace

bool LandHit(World& world, const Allegiance& attacker, const Strike& strike) {
    Health* health = world.Get<Health>(strike.target);
    if (health == nullptr || !attacker.MayHurt(*health)) return false;
    if (!health->Damage(world, strike.damage, strike.source)) return false;
    world.stats.Hits++;
    if (strike.knockback != Vec2{}) KnockBack(world, strike.target, strike.knockback);
    return true;
}

} // namespace pinion
