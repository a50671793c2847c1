#pragma once

#include "core/function_ref.h"
#include "view/clipping.h"
#include "view/draw_list.h"
#include "view/ui/widget.h"

namespace pinion {

/// Of two widgets on one node, the later kind is drawn over the earlier.
enum class WidgetKind {
    Panel,
    Button,
    Image,
    Bar,
    Slider,
    Toggle,
    TextField,
    Dropdown,
    TouchStick,
    TouchButton,
    Label
};

struct WidgetRef {
    WidgetKind kind = WidgetKind::Panel;
    Widget* widget = nullptr;

    template <class T> T& As() const { return *static_cast<T*>(widget); }
    bool IsControl() const {
        return kind == WidgetKind::Button || kind == WidgetKind::Slider || kind == WidgetKind::Toggle ||
               kind == WidgetKind::TextField || kind == WidgetKind::Dropdown;
    }
    /// Whether it is a panel that may scroll.
    bool Scrolls() const;
    bool IsTouchControl() const { return kind == WidgetKind::TouchButton || kind == WidgetKind::TouchStick; }
};

struct PlacedWidget : WidgetRef {
    /// Takes its own pixels, from its top left, to its space.
    Transform transform;
    Vec2 size;
    /// The alignment that its place suggests, from 0 to 1.
    Vec2 align;
    DrawOrder order;
    Color tint;
    /// Its width was chosen by the author, not taken from its content.
    bool hasWidth = false;
    /// What the panels around it let be seen, in its own pixels.
    std::optional<Bounds> clip = {};
    /// The nearest panel whose scrolling moves it, as an index among the placed widgets, or -1.
    int scroller = -1;
    /// For a panel, how far it can scroll.
    Vec2 scrollRange = {};

    Vec2 Center() const { return transform.Point(size / 2); }
    /// The part of its box that is not clipped.
    Bounds Shown() const { return clip ? Intersection({{}, size}, *clip) : Bounds{{}, size}; }
    bool IsClippedAway() const { return clip && !(Shown().Size().x > 0 && Shown().Size().y > 0); }
};

inline const PlacedWidget* ScrollerOf(std::span<const PlacedWidget> all, const PlacedWidget& widget) {
    return widget.scroller >= 0 ? &all[static_cast<size_t>(widget.scroller)] : nullptr;
}

enum class WidgetsWanted { All, Interactive };

/// Places the visible widgets, each panel before what it holds. It depends on fonts, but on no texture.
/// `nodeTransform` says where a node is in the world. The result is good until the next call, or until a component
/// is added.
std::span<const PlacedWidget> LayOutWidgets(World& world, Vec2 screenSize, FunctionRef<Transform(NodeId)> nodeTransform,
                                            WidgetsWanted wanted = WidgetsWanted::All);

} // namespace pinion
