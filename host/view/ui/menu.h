#pragma once

#include "reflect/registry.h"
#include "world/frame_input.h"

namespace pinion {

struct Menu : Component {
    static void Describe(Describer<Menu>& d);
    static constexpr Signal<> Cancelled{{"Cancelled"}};
    static constexpr Signal<NodeId> FocusChanged{{"FocusChanged"}};

    void SetPlayer(const World& world, int player);
    void Check(const World& world, SourcePosition position, Diagnostics& diagnostics) const;

    NodeId Focus;
    int Player = kEveryone;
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

/// A direction that is held in a menu. Hashed as bytes, so it has no padding.
struct MenuSteering {
    /// Real seconds until it acts again.
    float repeatIn = 0;
    int16_t heldDirection = -1;
    /// 1 while it is scrolling a panel.
    int16_t pushing = 0;
};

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
    Vec2 lastMouse;
    std::array<Vec2, kMaxPlayers> lastPointers{};
    /// A bit for each player who had joined before this frame.
    uint32_t joinedBefore = 0;
    /// Everyone's, and then each player's.
    std::array<MenuSteering, kMaxPlayers + 1> steering{};
};

/// Gives this frame's presses to the menus.
void RunMenus(World& world);

} // namespace pinion
