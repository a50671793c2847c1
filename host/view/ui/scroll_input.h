#pragma once

#include "view/ui/menu_actions.h"

namespace pinion {

/// One frame of the player's scrolling of panels.
class ScrollInput {
public:
    ScrollInput(World& world, MenuInput& input, std::span<const PlacedWidget> placed);

    /// Keeps each panel within its range, and lets one that was flung glide on.
    void Glide();
    /// These three take the widget itself if it scrolls, or else a panel around it.
    void TurnWheel(const PlacedWidget& over);
    /// For a press. False if there is nothing to scroll, and otherwise it may turn into a drag.
    bool Grab(const PlacedWidget& pressed);
    const PlacedWidget* Movable(const PlacedWidget& widget, Vec2 way) const;
    /// Follows the pointer. When a press ends that was no drag, gives the widget that it was on.
    const PlacedWidget* Drag();
    /// For a stick or a key that is held.
    void Push(const PlacedWidget& panel, Vec2 way) const;

private:
    const PlacedWidget* OwnOrOuter(const PlacedWidget& widget) const;

    World& world_;
    MenuInput& input_;
    Menus& state_;
    std::span<const PlacedWidget> placed_;
};

} // namespace pinion
