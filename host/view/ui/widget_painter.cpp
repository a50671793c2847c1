#include "view/ui/widget_painter.h"

#include "view/draw_context.h"
#include "view/shapes.h"
#include "view/sprite_renderer.h"
#include "view/ui/bar.h"
#include "view/ui/controls.h"
#include "view/ui/image.h"
#include "view/ui/label.h"
#include "view/ui/layout.h"
#include "view/ui/panel.h"
#include "view/ui/touch_controls.h"

namespace pinion {
namespace {

constexpr Color kDisabledTint{1, 1, 1, 0.4F};
constexpr Color kGrooveColor{0, 0, 0, 0.45F};
// Touch controls lie over the game, and a light rim sets their dark discs off from any of it.
constexpr Color kRimColor{1, 1, 1, 0.35F};
constexpr float kRimShare = 0.06F;

// Paints one widget, in its own pixels.
class WidgetBrush {
public:
    WidgetBrush(DrawContext& context, const PlacedWidget& placed)
        : context_(context), placed_(placed), whole_{{}, placed.size}, tint_(placed.tint) {}

    void Paint() {
        switch (placed_.kind) {
        case WidgetKind::Panel: return PaintPanel(placed_.As<Panel>());
        case WidgetKind::Button: return PaintControl(placed_.As<Button>(), 0.5F);
        case WidgetKind::Image: return PaintImage(placed_.As<Image>());
        case WidgetKind::Bar: return PaintBar(placed_.As<Bar>());
        case WidgetKind::Slider: return PaintSlider(placed_.As<Slider>());
        case WidgetKind::Toggle: return PaintToggle(placed_.As<Toggle>());
        case WidgetKind::TouchStick: return PaintTouchStick(placed_.As<TouchStick>());
        case WidgetKind::TouchButton: return PaintTouchButton(placed_.As<TouchButton>());
        case WidgetKind::Label: return PaintLabel(placed_.As<Label>());
        }
    }

private:
    Vec2 SizeOf(Name texture) { return context_.TextureSize(texture, placed_.widget->node); }

    void Box(const Bounds& box, Color color, Name texture = {}, const Bounds& source = {}) {
        color = color * tint_;
        if (color.a <= 0 || box.Size().x <= 0 || box.Size().y <= 0) return;
        const uint32_t material = context_.MaterialOf(placed_.widget->node, texture, {}, BlendMode::Mix);
        context_.list.Add(placed_.order, DrawQuad{placed_.transform * BoxTransform(box), source, color, material});
    }

    void NineSlice(Name texture, float border, Color color) {
        const Vec2 picture = SizeOf(texture);
        const Vec2 cut = Min({border, border}, picture / 2);
        const Vec2 shown = Min(cut, placed_.size / 2);
        const std::array<Vec2, 4> from = {Vec2{}, cut, picture - cut, picture};
        const std::array<Vec2, 4> to = {Vec2{}, shown, placed_.size - shown, placed_.size};
        for (size_t y = 0; y < 3; y++) {
            for (size_t x = 0; x < 3; x++) {
                Box({{to[x].x, to[y].y}, {to[x + 1].x, to[y + 1].y}}, color, texture,
                    {{from[x].x, from[y].y}, {from[x + 1].x, from[y + 1].y}});
            }
        }
    }

    DrawText TextIn(const TextWidget& widget, const Bounds& box, Vec2 align) const {
        return {.transform = placed_.transform * Transform{.origin = box.min},
                .box = box.Size(),
                .align = align,
                .font = widget.Font,
                .size = widget.FontSize,
                .color = widget.Color * tint_,
                .outline = widget.Outline,
                .outlineColor = widget.OutlineColor * Color{1, 1, 1, widget.Color.a} * tint_,
                .user = widget.source};
    }

    void PaintLabel(const Label& label) {
        DrawText text = TextIn(label, whole_, AlignmentOf(label.Align, label.VerticalAlign, placed_.align));
        text.wrap = label.Wrap && placed_.hasWidth;
        text.visibleCharacters = label.VisibleCharacters();
        context_.list.Add(placed_.order, text, label.ShownText(context_.world));
    }

    void PaintPanel(const Panel& panel) {
        Box(whole_, panel.Background);
        if (!panel.Texture.Empty()) NineSlice(panel.Texture, panel.Border, {});
    }

    void PaintImage(const Image& image) {
        const Vec2 picture = SizeOf(image.Texture);
        const Vec2 frame = image.FrameSize.x > 0 && image.FrameSize.y > 0 ? image.FrameSize : picture;
        Bounds box = whole_;
        // Layout has only guessed the size of a picture that gives none.
        if (image.Anchor != ScreenAnchor::Fill && picture.x > 0) {
            const Vec2 size{image.Size.x > 0 ? image.Size.x : frame.x, image.Size.y > 0 ? image.Size.y : frame.y};
            box = Bounds{{}, size}.Shifted((placed_.size - size) * placed_.align);
        }
        context_.list.Add(placed_.order,
                          DrawQuad{placed_.transform * BoxTransform(box),
                                   picture.x > 0 ? SheetFrame(picture, frame, image.Frame) : Bounds{}, tint_,
                                   context_.MaterialOf(image.node, image.Texture, image.Shader, image.Blend)});
    }

    void PaintBar(const Bar& bar) {
        Box(whole_, bar.Background, bar.BackgroundTexture, {{}, SizeOf(bar.BackgroundTexture)});
        const float fraction = bar.Fraction(context_.world);
        Bounds part{{}, {1, 1}};
        switch (bar.Direction) {
        case BarDirection::Right: part.max.x = fraction; break;
        case BarDirection::Left: part.min.x = 1 - fraction; break;
        case BarDirection::Down: part.max.y = fraction; break;
        case BarDirection::Up: part.min.y = 1 - fraction; break;
        }
        const Vec2 picture = SizeOf(bar.Texture);
        Box({part.min * placed_.size, part.max * placed_.size}, bar.Color, bar.Texture,
            {part.min * picture, part.max * picture});
    }

    void PaintControl(const Control& control, float textAlign) {
        if (control.Disabled) tint_ = tint_ * kDisabledTint;
        const Color background = control.Focused(context_.world) ? control.FocusBackground : control.Background;
        if (control.Texture.Empty()) {
            Box(whole_, background);
        } else {
            NineSlice(control.Texture, control.Border, background);
        }
        const Vec2 margin{control.FontSize * 0.75F, 0};
        context_.list.Add(placed_.order, TextIn(control, {margin, placed_.size - margin}, {textAlign, 0.5F}),
                          control.ShownText(context_.world));
    }

    void PaintSlider(const Slider& slider) {
        PaintControl(slider, 0);
        const Bounds track = slider.Track(placed_.size);
        const Vec2 knob{Lerp(track.min.x, track.max.x, slider.Fraction()), track.Center().y};
        Box(track, kGrooveColor);
        Box({track.min, {knob.x, track.max.y}}, slider.Color);
        Box(Bounds::Around(knob, Vec2{0.25F, 0.5F} * slider.FontSize), slider.Color);
    }

    void PaintToggle(const Toggle& toggle) {
        PaintControl(toggle, 0);
        const float em = toggle.FontSize;
        const float x = toggle.Text.empty() ? placed_.size.x / 2 : placed_.size.x - em * 1.25F;
        const Bounds box = Bounds::Around({x, placed_.size.y / 2}, Vec2{em, em} / 2);
        Box(box, kGrooveColor);
        if (toggle.On) Box(box.Grown(-std::round(em / 5)), toggle.Color);
    }

    // The band of the box's ellipse between these parts of its radius.
    void Ring(const Bounds& box, float inner, float outer, Color color) {
        constexpr int kSides = 48;
        const auto at = [&](int side, float radius) {
            const Vec2 way = Direction(360.F * static_cast<float>(side) / kSides);
            return placed_.transform.Point(box.Center() + way * box.Size() * (radius / 2));
        };
        for (int i = 0; i < kSides; i++) {
            const std::array corners = {at(i, inner), at(i, outer), at(i + 1, outer), at(i + 1, inner)};
            AddPolygon(context_.list, placed_.order, std::span(corners).first(inner > 0 ? 4 : 3), color * tint_);
        }
    }

    void Pad(const Bounds& box, Color color, Name texture, Color textureTint = {}) {
        if (!texture.Empty()) return Box(box, textureTint, texture, {{}, SizeOf(texture)});
        if (color.a <= 0) return;
        Ring(box, 0, 1 - kRimShare, color);
        Ring(box, 1 - kRimShare, 1, kRimColor);
    }

    void PaintTouchButton(const TouchButton& button) {
        if (!ShowsTouchControl(context_.world, button)) return;
        const bool held = button.Held(context_.world);
        Pad(whole_, held ? button.HeldBackground : button.Background, button.Texture,
            held ? button.HeldBackground : Color{});
        context_.list.Add(placed_.order, TextIn(button, whole_, {0.5F, 0.5F}), button.ShownText(context_.world));
    }

    void PaintTouchStick(const TouchStick& stick) {
        if (!ShowsTouchControl(context_.world, stick)) return;
        Pad(whole_, stick.Background, stick.Texture);
        const Vec2 radius = placed_.size / 2;
        const Vec2 knob = radius + stick.Lean(context_.world) * radius * kStickTravel;
        Pad(Bounds::Around(knob, radius * (1 - kStickTravel)), stick.Color, stick.KnobTexture);
    }

    DrawContext& context_;
    const PlacedWidget& placed_;
    Bounds whole_;
    Color tint_;
};

// Generous, since text may overflow its box by any amount.
bool IsFarOutOfView(const DrawContext& context, const PlacedWidget& placed) {
    if (placed.order.space != Space::World || placed.kind == WidgetKind::Label || placed.kind == WidgetKind::Image)
        return false;
    return !QuadBounds(placed.transform * BoxTransform({{}, placed.size}))
                .Overlaps(context.visible.Grown(context.visible.Size().x));
}

} // namespace

void PaintWidgets(DrawContext& context) {
    const auto shown = [&](NodeId node) { return context.Steady(node); };
    for (const PlacedWidget& placed : LayOutWidgets(context.world, context.list.viewport.size, shown)) {
        if (placed.tint.a > 0 && !IsFarOutOfView(context, placed)) WidgetBrush(context, placed).Paint();
    }
}

} // namespace pinion
