#include "gameplay/register.h"

#include "contracts/bodies.h"
#include "gameplay/areas/checkpoint2d.h"
#include "gameplay/areas/hitbox2d.h"
#include "gameplay/areas/hurtbox2d.h"
#include "gameplay/areas/kill_zone2d.h"
#include "gameplay/areas/pickup2d.h"
#include "gameplay/crowd/crowd.h"
#include "gameplay/crowd/separation2d.h"
#include "gameplay/health.h"
#include "gameplay/lifetime.h"
#include "gameplay/motion/motion.h"
#include "gameplay/respawn.h"
#include "gameplay/state_machine.h"
#include "reflect/describer.h"

namespace pinion {

// This is also the order of the systems within Phase::Post.
void RegisterKit(Registry& registry) {
    RegisterBodies(registry);
    // Within Phase::Motion: after kinematic bodies have moved, and before characters do.
    registry.Add<Separation2D>();
    registry.Add<CrowdQueries>();
    RegisterMotion(registry);
    registry.Add<StateMachine>();
    registry.Add<Health>();
    registry.Add<Hurtbox2D>();
    registry.Add<Hitbox2D>();
    registry.Add<KillZone2D>();
    registry.Add<Checkpoint2D>();
    registry.Add<Pickup2D>();
    // After the areas, whose trails are started by then.
    registry.Add<AreaMemory>();
    registry.Add<Respawn>();
    registry.Add<Lifetime>();
}

} // namespace pinion
