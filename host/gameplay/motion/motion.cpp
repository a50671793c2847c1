#include "gameplay/motion/motion.h"

#include "contracts/bodies.h"
#include "gameplay/motion/motion2d.h"
#include "reflect/describer.h"

namespace pinion {

void RegisterMotion(Registry& registry) {
    RegisterBodies(registry);
    registry.Add<Motion2D>();
}

} // namespace pinion
