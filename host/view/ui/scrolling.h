#pragma once

#include "view/ui/layout.h"

// The geometry of panels that scroll. All of it is in the panel's own pixels.
namespace pinion {

struct Panel;

/// The part of a panel of this size in which its content is seen, and the part in which that is laid out.
Bounds ViewOf(const Panel& panel, Vec2 size);
Bounds RoomOf(const Panel& panel, Vec2 size);
/// What its padding and its scrollbars take of its size.
Vec2 MarginsOf(const Panel& panel);
/// On whole pixels, and within the range.
Vec2 ShownOffset(const Panel& panel, Vec2 range);

struct Scrollbar {
    /// `axis` is (1, 0) or (0, 1). The panel must have a range along it.
    Scrollbar(const PlacedWidget& panel, Vec2 axis);

    Bounds track;
    Bounds thumb;
    /// How far the content moves as the thumb moves one pixel.
    float gearing = 0;
};

bool CanScroll(const PlacedWidget& panel, Vec2 way);
void ScrollTo(const PlacedWidget& panel, Vec2 offset);
/// Scrolls each panel around the widget by as little as brings it into view.
void ScrollIntoView(std::span<const PlacedWidget> all, const PlacedWidget& widget);

} // namespace pinion
