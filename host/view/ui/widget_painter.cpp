#include "view/ui/widget_painter.h"

#include "text/caret.h"
#include "view/shapes.h"
#include "view/sprite_renderer.h"
#include "view/ui/bar.h"
#include "view/ui/controls.h"
#include "view/ui/dropdown.h"
#include "view/ui/image.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/scrolling.h"
#include "view/ui/text_field.h"
#include "view/ui/texts.h"
#include "view/ui/touch_controls.h"
#include "view/ui/widget_brush.h"

namespace pinion {
namespace {

constexpr Color kDisabledTint{1, 1, 1, 0.4F};
constexpr Color kGrooveColor{0, 0, 0, 0.45F};
// Touch controls lie over the game, and a light rim sets their dark discs off from any of it.
constexpr Color kRimColor{1, 1, 1, 0.35F};
constexpr float kRimShare = 0.06F;

constexpr Color Faded(Color color, float alpha) { return color * Color{1, 1, 1, alpha}; }

// Paints one widget.
class WidgetPainter {
public:
    WidgetPainter(DrawContext& context, const PlacedWidget& placed)
        : context_(context), world_(context.world), placed_(placed), whole_{{}, placed.size}, brush_(context, placed) {}

    void Paint() {
        switch (placed_.kind) {
        case WidgetKind::Panel: return PaintPanel(placed_.As<Panel>());
        case WidgetKind::Button: return PaintControl(placed_.As<Button>(), 0.5F);
        case WidgetKind::Image: return PaintImage(placed_.As<Image>());
        case WidgetKind::Bar: return PaintBar(placed_.As<Bar>());
        case WidgetKind::Slider: return PaintSlider(placed_.As<Slider>());
        case WidgetKind::Toggle: return PaintToggle(placed_.As<Toggle>());
        case WidgetKind::TextField: return PaintTextField(placed_.As<TextField>());
        case WidgetKind::Dropdown: return PaintDropdown(placed_.As<Dropdown>());
        case WidgetKind::TouchStick: return PaintTouchStick(placed_.As<TouchStick>());
        case WidgetKind::TouchButton: return PaintTouchButton(placed_.As<TouchButton>());
        case WidgetKind::Label: return PaintLabel(placed_.As<Label>());
        }
    }

private:
    void TextIn(const TextWidget& widget, const ComposedText& text, const Bounds& box, float align) {
        TextFormat format = FormatOf(world_, widget, text);
        format.box = box.Size();
        format.align = {align, 0.5F};
        brush_.Text(widget, text, format, box.min);
    }

    void PaintLabel(const Label& label) {
        const ComposedText text = ComposeText(world_, label);
        TextFormat format = FormatOf(world_, label, text);
        format.box = placed_.size;
        format.align = AlignmentOf(label.Align, label.VerticalAlign, placed_.align);
        format.wrap = label.Wrap && placed_.hasWidth;
        format.alignsToStart = label.Align == HorizontalAlign::Auto;
        format.lineHeight = label.LineHeight;
        brush_.Text(label, text, format, {}, label.VisibleCharacters());
    }

    void PaintPanel(const Panel& panel) {
        brush_.Box(whole_, panel.Background);
        if (!panel.Texture.Empty()) brush_.NineSlice(panel.Texture, panel.Border, {});
        for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
            if (Dot(placed_.scrollRange, axis) <= 0) continue;
            const Scrollbar bar(placed_, axis);
            brush_.Box(bar.track, Faded(kGrooveColor, panel.ScrollbarColor.a));
            brush_.Box(bar.thumb, panel.ScrollbarColor);
        }
    }

    void PaintImage(const Image& image) {
        const Vec2 picture = brush_.SizeOf(image.Texture);
        const Vec2 frame =
            image.FrameSize.x > 0 && image.FrameSize.y > 0 ? image.FrameSize : brush_.FrameSizeOf(image.Texture);
        Bounds box = whole_;
        // Layout has only guessed the size of a picture that gives none.
        if (image.Anchor != ScreenAnchor::Fill && picture.x > 0) {
            const Vec2 size{image.Size.x > 0 ? image.Size.x : frame.x, image.Size.y > 0 ? image.Size.y : frame.y};
            box = Bounds{{}, size}.Shifted((placed_.size - size) * placed_.align);
        }
        brush_.Quad(box, picture.x > 0 ? SheetFrame(picture, frame, image.Frame) : Bounds{}, brush_.tint,
                    context_.MaterialOf(image.node, image.Texture, image.Shader, image.Blend));
    }

    void PaintBar(const Bar& bar) {
        brush_.Box(whole_, bar.Background, bar.BackgroundTexture, {{}, brush_.FrameSizeOf(bar.BackgroundTexture)});
        const float fraction = bar.Fraction(world_);
        Bounds part{{}, {1, 1}};
        switch (bar.Direction) {
        case BarDirection::Right: part.max.x = fraction; break;
        case BarDirection::Left: part.min.x = 1 - fraction; break;
        case BarDirection::Down: part.max.y = fraction; break;
        case BarDirection::Up: part.min.y = 1 - fraction; break;
        }
        const Vec2 picture = brush_.FrameSizeOf(bar.Texture);
        brush_.Box({part.min * placed_.size, part.max * placed_.size}, bar.Color, bar.Texture,
                   {part.min * picture, part.max * picture});
    }

    void PaintControlBox(const Control& control, bool lit) {
        if (control.Disabled) brush_.tint = brush_.tint * kDisabledTint;
        const Color background = lit ? control.FocusBackground : control.Background;
        control.Texture.Empty() ? brush_.Box(whole_, background)
                                : brush_.NineSlice(control.Texture, control.Border, background);
    }

    void PaintControl(const Control& control, float textAlign) {
        PaintControlBox(control, control.Focused(world_));
        const Vec2 margin{control.FontSize * 0.75F, 0};
        TextIn(control, ComposeText(world_, control), {margin, placed_.size - margin}, textAlign);
    }

    void PaintSlider(const Slider& slider) {
        PaintControl(slider, 0);
        const Bounds track = slider.Track(placed_.size);
        const Vec2 knob{Lerp(track.min.x, track.max.x, slider.Fraction()), track.Center().y};
        brush_.Box(track, kGrooveColor);
        brush_.Box({track.min, {knob.x, track.max.y}}, slider.Color);
        brush_.Box(Bounds::Around(knob, Vec2{0.25F, 0.5F} * slider.FontSize), slider.Color);
    }

    void PaintToggle(const Toggle& toggle) {
        PaintControl(toggle, 0);
        const float em = toggle.FontSize;
        const float x = toggle.Text.empty() ? placed_.size.x / 2 : placed_.size.x - em * 1.25F;
        const Bounds box = Bounds::Around({x, placed_.size.y / 2}, Vec2{em, em} / 2);
        brush_.Box(box, kGrooveColor);
        if (toggle.On) brush_.Box(box.Grown(-std::round(em / 5)), toggle.Color);
    }

    void PaintTextField(const TextField& field) {
        constexpr float kPlaceholderAlpha = 0.45F;
        constexpr float kSelectionAlpha = 0.35F;
        constexpr float kBlinkSeconds = 1;
        const bool editing = field.Editing(world_);
        const float stroke = std::max(std::round(field.FontSize / 16), 1.F);
        PaintControlBox(field, editing || field.Focused(world_));
        if (field.Texture.Empty()) brush_.Box(whole_.Grown(-stroke), kGrooveColor);
        const Bounds view = field.View(placed_.size);
        brush_.ClipTo({view.min - Vec2{stroke, 0}, view.max + Vec2{stroke, 0}});
        const Vec2 origin = field.TextOrigin(placed_.size);
        const TextFormat format = field.Format(world_, placed_.size);
        const TextLayout& layout = field.Layout(world_, placed_.size);
        const Bounds line = layout.lines.front().box.Shifted(origin);
        const float caret = std::floor(origin.x + CaretX(layout, field.Text, field.Caret()));
        if (editing) {
            ForEachSelected(layout, field.Text, field.SelectionStart(), field.SelectionEnd(),
                            [&](float left, float right) {
                                brush_.Box({{origin.x + left, line.min.y}, {origin.x + right, line.max.y}},
                                           Faded(field.Color, kSelectionAlpha));
                            });
        }
        brush_.Text(field, {field.Text}, format, origin);
        if (editing && field.blink - std::floor(field.blink / kBlinkSeconds) * kBlinkSeconds < kBlinkSeconds * 0.6F)
            brush_.Box({{caret, line.min.y}, {caret + stroke, line.max.y}}, field.Color);
        if (!field.Text.empty() || field.Placeholder.Empty()) return;
        const std::string_view hint = field.Placeholder.View();
        brush_.tint = Faded(brush_.tint, kPlaceholderAlpha);
        brush_.Text(field, {field.Translate ? Translate(world_, field.Context.View(), hint) : hint}, format, view.min);
    }

    void PaintOption(const Dropdown& dropdown, int option, const Bounds& box, float roomAtEnd) {
        const std::optional<Bounds> clip = brush_.clip;
        brush_.ClipTo({box.min, box.max - Vec2{roomAtEnd, 0}});
        TextIn(dropdown, {{dropdown.Shown(world_, dropdown.Option(option))}},
               {box.min + Vec2{dropdown.FontSize * 0.75F, 0}, box.max}, 0);
        brush_.clip = clip;
    }

    void PaintDropdown(const Dropdown& dropdown) {
        const float em = dropdown.FontSize;
        const bool open = dropdown.Open(world_);
        PaintControl(dropdown, 0);
        PaintOption(dropdown, dropdown.Selected, dropdown.ValueBox(placed_.size), em * 1.5F);
        const Vec2 middle{placed_.size.x - em, placed_.size.y / 2};
        const float down = em * (open ? -0.2F : 0.2F);
        brush_.Polygon(
            std::array{middle + Vec2{-em * 0.35F, -down}, middle + Vec2{em * 0.35F, -down}, middle + Vec2{0, down}},
            dropdown.Color);
        if (open) PaintOpenList(dropdown, DropdownList(placed_, context_.list.viewport.size));
    }

    void PaintOpenList(const Dropdown& dropdown, const DropdownList& list) {
        const float em = dropdown.FontSize;
        const float stroke = std::max(std::round(em / 16), 1.F);
        brush_.order.order = kMaxOrder + 1;
        brush_.clip.reset();
        brush_.Box(list.box.Grown(stroke), dropdown.FocusBackground);
        brush_.Box(list.box, dropdown.ListBackground);
        for (int option = list.first; option < std::min(list.first + list.rows, list.count); option++) {
            const Bounds row = list.RowBox(option);
            if (option == dropdown.highlighted) brush_.Box(row, dropdown.FocusBackground);
            if (option == dropdown.Selected)
                brush_.Box(Bounds::Around({row.min.x + em * 0.375F, row.Center().y}, Vec2{em, em} / 8), dropdown.Color);
            PaintOption(dropdown, option, row, em / 2);
        }
        if (list.count <= list.rows) return;
        const auto yOf = [&](int row) {
            return Lerp(list.box.min.y, list.box.max.y, static_cast<float>(row) / static_cast<float>(list.count));
        };
        brush_.Box(
            {{list.box.max.x - std::ceil(em / 4), yOf(list.first)}, {list.box.max.x, yOf(list.first + list.rows)}},
            Faded(dropdown.Color, 0.5F));
    }

    void Pad(const Bounds& box, Color color, Name texture, Color textureTint = {}) {
        if (!texture.Empty()) return brush_.Box(box, textureTint, texture, {{}, brush_.FrameSizeOf(texture)});
        if (color.a <= 0) return;
        brush_.Ring(box, 0, 1 - kRimShare, color);
        brush_.Ring(box, 1 - kRimShare, 1, kRimColor);
    }

    void PaintTouchButton(const TouchButton& button) {
        if (!ShowsTouchControl(world_, button)) return;
        const bool held = button.Held(world_);
        Pad(whole_, held ? button.HeldBackground : button.Background, button.Texture,
            held ? button.HeldBackground : Color{});
        TextIn(button, ComposeText(world_, button), whole_, 0.5F);
    }

    void PaintTouchStick(const TouchStick& stick) {
        if (!ShowsTouchControl(world_, stick)) return;
        Pad(whole_, stick.Background, stick.Texture);
        const Vec2 radius = placed_.size / 2;
        const Vec2 knob = radius + stick.Lean(world_) * radius * kStickTravel;
        Pad(Bounds::Around(knob, radius * (1 - kStickTravel)), stick.Color, stick.KnobTexture);
    }

    DrawContext& context_;
    World& world_;
    const PlacedWidget& placed_;
    Bounds whole_;
    WidgetBrush brush_;
};

// Generous, since text may overflow its box by any amount.
bool IsFarOutOfView(const DrawContext& context, const PlacedWidget& placed) {
    if (placed.clip && placed.size.y > 0 &&
        !placed.clip->Overlaps(Bounds{{}, placed.size}.Grown(placed.clip->Size().y)))
        return true;
    if (placed.order.space != Space::World || placed.kind == WidgetKind::Label || placed.kind == WidgetKind::Image)
        return false;
    return !QuadBounds(placed.transform * BoxTransform({{}, placed.size}))
                .Overlaps(context.visible.Grown(context.visible.Size().x));
}

} // namespace

void PaintWidgets(DrawContext& context) {
    const auto shown = [&](NodeId node) { return context.Steady(node); };
    const ScreenInView* screen = context.world.Provider<ScreenInView>();
    const Vec2 size = screen != nullptr ? screen->size : context.list.viewport.size;
    for (const PlacedWidget& placed : LayOutWidgets(context.world, size, shown)) {
        if (placed.tint.a <= 0 || IsFarOutOfView(context, placed)) continue;
        if (screen == nullptr || placed.order.space == Space::World) {
            WidgetPainter(context, placed).Paint();
        } else if (screen->shown) {
            PlacedWidget moved = placed;
            moved.transform = screen->toView * placed.transform;
            WidgetPainter(context, moved).Paint();
        }
    }
}

} // namespace pinion
