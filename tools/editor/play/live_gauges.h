#pragma once

#include "reflect/description.h"

namespace pinion::editor {

/// What is worth a glance in a running component: Motion2D's contacts, Health's bar, a StateMachine's state and its
/// age, a Lifetime's seconds. Other types draw nothing.
void DrawLiveGauge(const Description& type, const void* component);

} // namespace pinion::editor
