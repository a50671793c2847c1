#pragma once

namespace pinion {

class DrawContext;

void PaintWidgets(DrawContext& context);

} // namespace pinion
