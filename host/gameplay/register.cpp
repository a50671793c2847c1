#include "gameplay/register.h"

#include "gameplay/state_machine.h"
#include "reflect/describer.h"

namespace pinion {

void RegisterKit(Registry& registry) { registry.Add<StateMachine>(); }

} // namespace pinion
