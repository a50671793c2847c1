#pragma once

#include "core/node_id.h"

namespace pinion {
class World;
}

namespace pinion::editor {

/// What is worth a glance in a running node, of those that it has: Motion2D's contacts, Health's bar, a StateMachine's
/// state and its age, a Lifetime's seconds.
void DrawLiveGauges(const World& world, NodeId node);

} // namespace pinion::editor
