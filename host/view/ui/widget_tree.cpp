#include "view/ui/widget_tree.h"

#include "view/ui/bar.h"
#include "view/ui/controls.h"
#include "view/ui/dropdown.h"
#include "view/ui/image.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/scrolling.h"
#include "view/ui/shown_text.h"
#include "view/ui/text_field.h"
#include "view/ui/touch_controls.h"
#include "world/world.h"

namespace pinion {
namespace {

constexpr Vec2 kDefaultImageSize{32, 32};
constexpr Vec2 kDefaultBarSize{64, 8};
// Parts of the screen's shorter side, so that they fit a thumb on a phone at any Resolution.
constexpr float kTouchButtonShare = 0.18F;
constexpr float kTouchStickShare = 0.36F;

WidgetRef HolderOn(const World& world, NodeId node) {
    if (Panel* panel = world.Get<Panel>(node)) return {WidgetKind::Panel, panel};
    return {WidgetKind::Button, world.Get<Button>(node)};
}

template <class T> void VisitRootsOfKind(World& world, WidgetKind kind, VisitWidget visit) {
    for (T& widget : world.Each<T>()) {
        if (widget.Visible && HolderOf(world, widget).widget == nullptr) visit({kind, &widget});
    }
}

void VisitContentOf(World& world, NodeId node, const Widget* holder, VisitWidget visit) {
    const std::initializer_list<WidgetRef> onNode = {{WidgetKind::Button, world.Get<Button>(node)},
                                                     {WidgetKind::Image, world.Get<Image>(node)},
                                                     {WidgetKind::Bar, world.Get<Bar>(node)},
                                                     {WidgetKind::Slider, world.Get<Slider>(node)},
                                                     {WidgetKind::Toggle, world.Get<Toggle>(node)},
                                                     {WidgetKind::TextField, world.Get<TextField>(node)},
                                                     {WidgetKind::Dropdown, world.Get<Dropdown>(node)},
                                                     {WidgetKind::TouchStick, world.Get<TouchStick>(node)},
                                                     {WidgetKind::TouchButton, world.Get<TouchButton>(node)},
                                                     {WidgetKind::Label, world.Get<Label>(node)}};
    for (const WidgetRef& item : onNode) {
        if (item.widget != nullptr && item.widget != holder && item.widget->Visible) visit(item);
    }
    for (NodeId child = world.FirstChild(node); child; child = world.NextSibling(child)) {
        if (!world.Active(child)) continue;
        const WidgetRef inner = HolderOn(world, child);
        if (inner.widget == nullptr) {
            VisitContentOf(world, child, nullptr, visit);
        } else if (inner.widget->Visible) {
            visit(inner);
        }
    }
}

Vec2 MeasurePanel(World& world, WidgetRef widget) {
    const Panel& panel = widget.As<Panel>();
    return MeasurePanelContent(world, widget, panel.Size.x > 0 ? RoomOf(panel, panel.Size).Size().x : 0) +
           MarginsOf(panel);
}

Vec2 MeasureLabel(World& world, const Label& label, float wrapWidth) {
    const ComposedText text = ComposeText(world, label);
    TextFormat format = FormatOf(world, label, text);
    format.box.x = label.Size.x > 0 ? label.Size.x : wrapWidth;
    format.wrap = label.Wrap;
    format.lineHeight = label.LineHeight;
    return MeasureText(world, label, text, format);
}

Vec2 MeasureLine(World& world, const TextWidget& widget, const ComposedText& text) {
    return MeasureText(world, widget, text, FormatOf(world, widget, text));
}

float WidestOption(World& world, const Dropdown& dropdown) {
    float widest = 0;
    std::string_view rest = dropdown.Options;
    for (std::string_view option = TakeOption(rest); !option.empty(); option = TakeOption(rest))
        widest = std::max(widest, MeasureLine(world, dropdown, {{dropdown.Shown(world, option)}}).x);
    return widest;
}

Vec2 MeasureControlContent(World& world, WidgetRef widget) {
    const Control& control = widget.As<Control>();
    // A text field must not grow as the player types.
    const Vec2 text = MeasureLine(world, control,
                                  widget.kind == WidgetKind::TextField ? ComposedText() : ComposeText(world, control));
    const float em = control.FontSize;
    const float height = std::ceil(text.y + em * 0.75F);
    switch (widget.kind) {
    case WidgetKind::Slider: return {std::max(2 * text.x + 2 * em, 10 * em), height};
    case WidgetKind::Toggle: return {text.x + 3 * em, height};
    case WidgetKind::TextField: return {12 * em, height};
    case WidgetKind::Dropdown: {
        const float value = WidestOption(world, widget.As<Dropdown>()) + std::ceil(2.5F * em);
        return {control.Text.empty() ? value : 2 * std::max(value, text.x + em), height};
    }
    default: return {text.x + 2 * em, height};
    }
}

Vec2 MeasureTouchControl(const World& world, const Widget& control, float share) {
    const float given = std::max(control.Size.x, control.Size.y);
    const Vec2 screen = world.input.ScreenSize;
    const float side = given > 0 ? given : std::round(std::min(screen.x, screen.y) * share);
    return {side, side};
}

Vec2 MeasureContent(World& world, WidgetRef widget, float wrapWidth) {
    switch (widget.kind) {
    case WidgetKind::Panel: return MeasurePanel(world, widget);
    case WidgetKind::Bar: return kDefaultBarSize;
    case WidgetKind::TouchButton: return MeasureTouchControl(world, *widget.widget, kTouchButtonShare);
    case WidgetKind::TouchStick: return MeasureTouchControl(world, *widget.widget, kTouchStickShare);
    case WidgetKind::Image: {
        const Vec2 frame = widget.As<Image>().FrameSize;
        return frame.x > 0 && frame.y > 0 ? frame : kDefaultImageSize;
    }
    case WidgetKind::Label: return MeasureLabel(world, widget.As<Label>(), wrapWidth);
    default: return MeasureControlContent(world, widget);
    }
}

} // namespace

WidgetRef HolderOf(const World& world, const Widget& widget) {
    for (NodeId node = widget.node; node; node = world.Parent(node)) {
        const WidgetRef holder = HolderOn(world, node);
        if (holder.widget != nullptr && holder.widget != &widget) return holder;
    }
    return {};
}

void ForEachRootWidget(World& world, WidgetsWanted wanted, VisitWidget visit) {
    const bool all = wanted == WidgetsWanted::All;
    VisitRootsOfKind<Panel>(world, WidgetKind::Panel, visit);
    VisitRootsOfKind<Button>(world, WidgetKind::Button, visit);
    if (all) VisitRootsOfKind<Image>(world, WidgetKind::Image, visit);
    if (all) VisitRootsOfKind<Bar>(world, WidgetKind::Bar, visit);
    VisitRootsOfKind<Slider>(world, WidgetKind::Slider, visit);
    VisitRootsOfKind<Toggle>(world, WidgetKind::Toggle, visit);
    VisitRootsOfKind<TextField>(world, WidgetKind::TextField, visit);
    VisitRootsOfKind<Dropdown>(world, WidgetKind::Dropdown, visit);
    VisitRootsOfKind<TouchStick>(world, WidgetKind::TouchStick, visit);
    VisitRootsOfKind<TouchButton>(world, WidgetKind::TouchButton, visit);
    if (all) VisitRootsOfKind<Label>(world, WidgetKind::Label, visit);
}

void ForEachWidgetIn(World& world, WidgetRef holder, VisitWidget visit) {
    const NodeId node = holder.widget->node;
    if (HolderOn(world, node).widget == holder.widget) VisitContentOf(world, node, holder.widget, visit);
}

bool IsInFlow(WidgetRef holder, WidgetRef item) {
    return holder.kind == WidgetKind::Panel && holder.As<Panel>().Layout != PanelLayout::None &&
           item.widget->Anchor == ScreenAnchor::None && item.widget->node != holder.widget->node;
}

Vec2 MeasureWidget(World& world, WidgetRef widget, float wrapWidth) {
    const Vec2 size = widget.widget->Size;
    if (size.x > 0 && size.y > 0) return size;
    const Vec2 content = MeasureContent(world, widget, wrapWidth);
    return {size.x > 0 ? size.x : content.x, size.y > 0 ? size.y : content.y};
}

float WrapWidthInFlow(const Panel& panel, float roomWidth) {
    return panel.Layout == PanelLayout::Column && panel.Scroll == PanelScroll::Vertical ? roomWidth : 0;
}

Vec2 MeasurePanelContent(World& world, WidgetRef panel, float roomWidth) {
    const Panel& settings = panel.As<Panel>();
    Vec2 content = MeasureFlow(world, panel, WrapWidthInFlow(settings, roomWidth)).total;
    ForEachWidgetIn(world, panel, [&](WidgetRef item) {
        if (item.widget->Anchor == ScreenAnchor::None && !IsInFlow(panel, item))
            content = Max(content, MeasureWidget(world, item, settings.Axes().x > 0 ? 0 : roomWidth));
    });
    return content;
}

FlowSize MeasureFlow(World& world, WidgetRef panel, float wrapWidth) {
    const Panel& settings = panel.As<Panel>();
    Vec2 sum;
    Vec2 largest;
    float count = 0;
    ForEachWidgetIn(world, panel, [&](WidgetRef item) {
        if (!IsInFlow(panel, item)) return;
        const Vec2 size = MeasureWidget(world, item, wrapWidth);
        sum += size;
        largest = Max(largest, size);
        count++;
    });
    if (count == 0) return {};
    const float gaps = settings.Spacing * (count - 1);
    if (settings.Layout == PanelLayout::Row) return {{sum.x + gaps, largest.y}, largest};
    if (settings.Layout == PanelLayout::Column) return {{largest.x, sum.y + gaps}, largest};
    const auto columns = static_cast<float>(settings.Columns);
    const Vec2 cells{std::min(columns, count), std::ceil(count / columns)};
    return {largest * cells + (cells - Vec2{1, 1}) * settings.Spacing, largest};
}

} // namespace pinion
