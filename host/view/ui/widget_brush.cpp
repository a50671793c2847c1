#include "view/ui/widget_brush.h"

#include "text/text_motion.h"
#include "view/shapes.h"
#include "view/sprite_renderer.h"
#include "view/ui/texts.h"

#include <utility>

namespace pinion {

void WidgetBrush::Quad(Bounds box, Bounds source, Color color, uint32_t material) {
    if (clip && !ClipQuad(box, source, *clip)) return;
    context_.list.Add(order, DrawQuad{placed_.transform * BoxTransform(box), source, color, material});
}

void WidgetBrush::Box(const Bounds& box, Color color, Name texture, const Bounds& source) {
    color = color * tint;
    if (color.a <= 0 || box.Size().x <= 0 || box.Size().y <= 0) return;
    Quad(box, source, color, context_.MaterialOf(placed_.widget->node, texture, {}, BlendMode::Mix));
}

void WidgetBrush::NineSlice(Name texture, float border, Color color) {
    const FrameLayout* frames = context_.FramesOf(texture, placed_.widget->node);
    const std::optional<NinePatch> own = frames != nullptr ? frames->ninePatch : std::nullopt;
    const Bounds outer = own ? own->outer : Bounds{{}, FrameSizeOf(texture)};
    const Vec2 cut = Min({border, border}, outer.Size() / 2);
    const Bounds inner = own && border == 0 ? own->inner : Bounds{outer.min + cut, outer.max - cut};
    const Vec2 before = inner.min - outer.min;
    const Vec2 after = outer.max - inner.max;
    // In a box that is too small for them, the two borders share the room.
    const auto fitted = [](float edge, float both, float room) {
        return both > room && both > 0 ? room * (edge / both) : edge;
    };
    const auto shown = [&](Vec2 edge) {
        return Vec2{fitted(edge.x, before.x + after.x, placed_.size.x),
                    fitted(edge.y, before.y + after.y, placed_.size.y)};
    };
    const std::array<Vec2, 4> from = {outer.min, inner.min, inner.max, outer.max};
    const std::array<Vec2, 4> to = {Vec2{}, shown(before), placed_.size - shown(after), placed_.size};
    for (size_t y = 0; y < 3; y++) {
        for (size_t x = 0; x < 3; x++) {
            Box({{to[x].x, to[y].y}, {to[x + 1].x, to[y + 1].y}}, color, texture,
                {{from[x].x, from[y].y}, {from[x + 1].x, from[y + 1].y}});
        }
    }
}

// Each edge of the clip in turn cuts off what lies beyond it, which adds at most one corner.
void WidgetBrush::Polygon(std::span<const Vec2> corners, Color color) {
    std::array<Vec2, 12> points{};
    size_t count = corners.size();
    std::ranges::copy(corners, points.begin());
    for (const Vec2 inwards : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        if (!clip) break;
        const Vec2 edge = inwards.x + inwards.y > 0 ? clip->min : clip->max;
        const std::array<Vec2, 12> before = points;
        const size_t had = std::exchange(count, 0);
        for (size_t i = 0; i < had && count + 2 <= points.size(); i++) {
            const Vec2 next = before[(i + 1) % had];
            const float here = Dot(before[i] - edge, inwards);
            const float there = Dot(next - edge, inwards);
            if (here >= 0) points[count++] = before[i];
            if ((here >= 0) != (there >= 0)) points[count++] = Lerp(before[i], next, here / (here - there));
        }
    }
    for (Vec2& point : points) point = placed_.transform.Point(point);
    AddPolygon(context_.list, order, std::span(points).first(count), color * tint);
}

void WidgetBrush::Ring(const Bounds& box, float inner, float outer, Color color) {
    constexpr int kSides = 48;
    const auto at = [&](int side, float radius) {
        return box.Center() + Direction(360.F * static_cast<float>(side) / kSides) * box.Size() * (radius / 2);
    };
    for (int i = 0; i < kSides; i++) {
        const std::array corners = {at(i, inner), at(i, outer), at(i + 1, outer), at(i + 1, inner)};
        Polygon(std::span(corners).first(inner > 0 ? 4 : 3), color);
    }
}

void WidgetBrush::Text(const TextWidget& widget, const StyledText& text, const TextFormat& format, Vec2 origin,
                       int visibleCharacters) {
    const Color fade = Color{1, 1, 1, widget.Color.a} * tint;
    const DrawText drawn{.transform = placed_.transform * Transform{.origin = origin},
                         .box = format.box,
                         .align = format.align,
                         .wrap = format.wrap,
                         .font = widget.Font,
                         .size = format.size,
                         .color = widget.Color * tint,
                         .outline = widget.Outline,
                         .outlineColor = widget.OutlineColor * fade,
                         .visibleCharacters = visibleCharacters,
                         .user = widget.source,
                         .boldFont = widget.BoldFont,
                         .alignsToStart = format.alignsToStart,
                         .rightToLeft = format.rightToLeft,
                         .lineHeight = format.lineHeight,
                         .language = format.language,
                         .spanTint = fade,
                         .time = context_.world.Service<Texts>().seconds,
                         .clip = clip ? std::optional(clip->Shifted(-origin)) : std::nullopt};
    context_.list.Add(order, drawn, text.utf8, text.spans);
    if (std::ranges::any_of(text.spans, [](const TextSpan& span) { return !span.picture.Empty(); }))
        InlinePictures(widget, text, drawn, origin);
}

// Each is fitted into its box, since layout must not depend on a texture.
void WidgetBrush::InlinePictures(const TextWidget& widget, const StyledText& text, const DrawText& drawn, Vec2 origin) {
    const TextLayout& layout = LayOutText(context_.world, widget, text, drawn.Format());
    const size_t shownBytes = BytesOfCharacters(text.utf8, drawn.visibleCharacters);
    for (const TextLine& line : layout.lines) {
        for (const PlacedGlyph& glyph : layout.GlyphsOf(line)) {
            if (glyph.span == nullptr || glyph.span->picture.Empty() || glyph.byte >= shownBytes) continue;
            const TextSpan& span = *glyph.span;
            const Vec2 picture = SizeOf(span.picture);
            const Vec2 room = PictureSizeOf(span, drawn.size);
            const Vec2 frame = span.frameSize.x > 0 ? span.frameSize : picture.x > 0 ? FrameSizeOf(span.picture) : room;
            const Vec2 center = origin + Vec2{line.box.min.x + glyph.x + room.x / 2, line.box.Center().y} +
                                MotionOf(span, glyph.character, drawn.time) * drawn.size;
            Box(Bounds::Around(center, frame * (std::min(room.x / frame.x, room.y / frame.y) / 2)),
                {1, 1, 1, widget.Color.a * span.color.a}, span.picture,
                picture.x > 0 ? SheetFrame(picture, frame, span.frame) : Bounds{});
        }
    }
}

} // namespace pinion
