#include "gameplay/motion/motion.h"

#include "contracts/bodies.h"
#include "gameplay/motion/contact_probe2d.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/motion/ray_cast2d.h"
#include "reflect/describer.h"

namespace pinion {

void RegisterMotion(Registry& registry) {
    RegisterBodies(registry);
    registry.Add<Motion2D>();
    registry.Add<ContactProbe2D>();
    registry.Add<RayCast2D>();
}

} // namespace pinion
