#pragma once

#include "view/draw_context.h"

namespace pinion::editor {

/// The node that a click selects at this pixel of a picture of the game: the smallest there, or after `selected` the
/// next larger. No node where there is none.
NodeId PickLiveNode(World& world, DrawList& list, TextureSizes& textures, Vec2 pixel, NodeId selected);

} // namespace pinion::editor
