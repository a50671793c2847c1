#pragma once

#include "editor/model/scene/node_commands.h"
#include "view/ui/widget.h"

#include <span>

// What Create > Interface offers. Each command is one undo step.
namespace pinion::editor {

struct WidgetPreset {
    const char* title;
    const char* tip;
    /// One <Node>, whose first element is the widget.
    const char* xml;
};

std::span<const WidgetPreset> ListWidgetPresets();

/// Under a panel or a button it is left to that to place. Elsewhere it is anchored to the screen: with `pixel`, a
/// point of a screen of this size, to the nearest edge or corner.
NodeKey AddWidget(SceneDocument& scene, Place place, const WidgetPreset& preset, std::optional<Vec2> pixel = {},
                  Vec2 screen = {});

/// That of the ninth of the screen in which the pixel lies.
ScreenAnchor NearestAnchor(Vec2 pixel, Vec2 screen);

/// A button and a menu that work at once. The first also writes their script, which is then the user's.
NodeKey AddPauseMenu(SceneDocument& scene, Place place);

} // namespace pinion::editor
