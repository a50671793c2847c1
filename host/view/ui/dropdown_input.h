#pragma once

#include "view/ui/menu_actions.h"

namespace pinion {

/// Gives all of this frame's input to a drop-down whose list is open.
void UseOpenList(World& world, MenuInput& input, const PlacedWidget& placed);

} // namespace pinion
