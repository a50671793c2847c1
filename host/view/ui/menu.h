#pragma once

#include "reflect/registry.h"

namespace pinion {

struct Menu : Component {
    static void Describe(Describer<Menu>& d);
    static constexpr Signal<> Cancelled{{"Cancelled"}};
    static constexpr Signal<NodeId> FocusChanged{{"FocusChanged"}};

    NodeId Focus;
    bool Active = true;
    bool Wrap = true;
    /// The number of the frame in which it opened, or kClosed.
    static constexpr int kClosed = -1;
    int openedAt = kClosed;
    /// The focus that was last scrolled into view.
    NodeId shownFocus;
};

/// What a press that is still held has taken hold of, in a panel that scrolls or in an open list.
enum class Grip { None, Undecided, Content, ThumbAcross, ThumbDown };

/// The `menus` service.
struct Menus {
    static void Describe(Describer<Menus>& d);

    NodeId Current;
    NodeId Hovered;
    NodeId Editing;

    /// A slider, or a text field in which the pointer selects.
    NodeId dragged;
    /// The drop-down whose list is open.
    NodeId openList;
    Grip grip = Grip::None;
    /// The panel that is gripped, and the control in it that was pressed.
    NodeId scrolled;
    NodeId pressed;
    /// The pointer in that panel and how far it was scrolled, at the press.
    Vec2 grabbedAt;
    Vec2 grabbedOffset;
    /// A held direction is scrolling a panel.
    bool pushing = false;
    Vec2 lastMouse;
    /// Real seconds until a held direction acts again.
    float repeatIn = 0;
    int heldDirection = -1;
};

/// Gives this frame's presses to the menus.
void RunMenus(World& world);

} // namespace pinion
