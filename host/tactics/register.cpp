#include "tactics/register.h"

#include "reflect/describer.h"
#include "tactics/ai/path_search.h"
#include "tactics/ai_mover.h"
#include "tactics/ballistic.h"
#include "tactics/control_source.h"
#include "tactics/ranged_weapon.h"
#include "tactics/teams.h"

namespace pinion {

// This is also the order within Phase::Tactics, so a weapon sees the target that its mover chose in this step.
void RegisterTactics(Registry& registry) {
    registry.Add<Teams>();
    registry.Add<PathSearch>();
    registry.Add<ControlSource>();
    registry.Add<AIMover>();
    registry.Add<RangedWeapon>();
    registry.Add<Ballistic>();
}

} // namespace pinion
