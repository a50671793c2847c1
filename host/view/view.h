#pragma once

#include "view/draw_context.h"

#include <optional>

namespace pinion {

void RegisterView(Registry& registry);

/// Replaces the list with a picture of the world as it is now. It changes nothing in the world's state.
/// `textures` is the Renderer; without it, a frame of unknown size counts as one metre.
/// `camera` replaces the scene's own view, for tools.
void BuildDrawList(World& world, const Viewport& viewport, DrawList& list, TextureSizes* textures = nullptr,
                   std::optional<CameraView> camera = {});

/// Replaces the list with an empty picture, for when there is no world to show.
void BuildEmptyDrawList(const Viewport& viewport, DrawList& list);

} // namespace pinion
