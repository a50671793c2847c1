#pragma once

#include "core/math.h"

namespace pinion {

class DrawContext;

/// A tool provides this to a world whose view is not the game's, to say where the game's screen lies in it.
struct ScreenInView {
    /// In the game's pixels.
    Vec2 size;
    /// From those to the pixels of the view.
    Transform toView;
    bool shown = true;
};

void PaintWidgets(DrawContext& context);

} // namespace pinion
