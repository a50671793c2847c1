#pragma once

#include "view/draw_context.h"
#include "view/ui/layout.h"
#include "view/ui/shown_text.h"

namespace pinion {

/// Paints boxes and text for one widget, in its own pixels and within its clip.
class WidgetBrush {
public:
    WidgetBrush(DrawContext& context, const PlacedWidget& placed)
        : order(placed.order), tint(placed.tint), clip(placed.clip), context_(context), placed_(placed) {}

    Vec2 SizeOf(Name texture) { return context_.TextureSize(texture, placed_.widget->node); }
    Vec2 FrameSizeOf(Name texture) { return context_.FrameSize(texture, placed_.widget->node); }
    void Box(const Bounds& box, Color color, Name texture = {}, const Bounds& source = {});
    /// With no tint of its own.
    void Quad(Bounds box, Bounds source, Color color, uint32_t material);
    /// With no border, it takes the nine-patch of the texture's own file, if there is one.
    void NineSlice(Name texture, float border, Color color);
    /// It must be convex, with at most four corners.
    void Polygon(std::span<const Vec2> corners, Color color);
    /// The band of the box's ellipse between these parts of its radius.
    void Ring(const Bounds& box, float inner, float outer, Color color);
    /// With its inline pictures. The format's box starts at `origin`.
    void Text(const TextWidget& widget, const StyledText& text, const TextFormat& format, Vec2 origin,
              int visibleCharacters = INT32_MAX);
    /// Narrows the clip.
    void ClipTo(const Bounds& box) { clip = clip ? Intersection(*clip, box) : box; }

    DrawOrder order;
    Color tint;
    std::optional<Bounds> clip;

private:
    void InlinePictures(const TextWidget& widget, const StyledText& text, const DrawText& drawn, Vec2 origin);

    DrawContext& context_;
    const PlacedWidget& placed_;
};

} // namespace pinion
