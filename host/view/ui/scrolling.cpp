#include "view/ui/scrolling.h"

#include "view/draw_context.h"
#include "view/shapes.h"
#include "view/ui/panel.h"

namespace pinion {
namespace {

// Content scrolls through the padding, but not over a frame.
Vec2 FrameOf(const Panel& panel) { return Min(panel.Padding, {panel.Border, panel.Border}); }

// A bar for scrolling up and down takes width.
Vec2 BarsOf(const Panel& panel) { return Vec2{panel.Axes().y, panel.Axes().x} * panel.ScrollbarWidth; }

} // namespace

Vec2 MarginsOf(const Panel& panel) {
    const Vec2 bars = BarsOf(panel) * 1.5F;
    return panel.Padding + Max(panel.Padding, FrameOf(panel) + Vec2{std::ceil(bars.x), std::ceil(bars.y)});
}

Bounds ViewOf(const Panel& panel, Vec2 size) {
    return {FrameOf(panel), Max(size - FrameOf(panel) - BarsOf(panel), FrameOf(panel))};
}

Bounds RoomOf(const Panel& panel, Vec2 size) {
    return {panel.Padding, Max(size - (MarginsOf(panel) - panel.Padding), panel.Padding)};
}

Vec2 ShownOffset(const Panel& panel, Vec2 range) {
    const Vec2 offset = Min(panel.ScrollOffset, range);
    return {std::round(offset.x), std::round(offset.y)};
}

Scrollbar::Scrollbar(const PlacedWidget& panel, Vec2 axis) {
    const Panel& settings = panel.As<Panel>();
    const Bounds view = ViewOf(settings, panel.size);
    const Vec2 across{axis.y, axis.x};
    track = {view.min * axis + view.max * across, view.max + across * settings.ScrollbarWidth};
    const float length = Dot(track.Size(), axis);
    const float range = Dot(panel.scrollRange, axis);
    const float shortest = std::min(3 * settings.ScrollbarWidth, length / 2);
    const float size = std::round(std::max(length * length / (length + range), shortest));
    gearing = range / std::max(length - size, 1.F);
    const Vec2 start = track.min + axis * std::round(Dot(ShownOffset(settings, panel.scrollRange), axis) / gearing);
    thumb = {start, start + axis * size + across * settings.ScrollbarWidth};
}

bool CanScroll(const PlacedWidget& panel, Vec2 way) {
    const Vec2 offset = Min(panel.As<Panel>().ScrollOffset, panel.scrollRange);
    return way.x + way.y > 0 ? Dot(panel.scrollRange - offset, way) > 0 : Dot(offset, way) < 0;
}

void ScrollTo(const PlacedWidget& panel, Vec2 offset) {
    if (IsFinite(offset)) panel.As<Panel>().ScrollOffset = Min(Max({}, offset), panel.scrollRange);
}

void ScrollIntoView(std::span<const PlacedWidget> all, const PlacedWidget& widget) {
    Transform covered = widget.transform * BoxTransform({{}, widget.size});
    for (const PlacedWidget* panel = ScrollerOf(all, widget); panel != nullptr; panel = ScrollerOf(all, *panel)) {
        Panel& settings = panel->As<Panel>();
        const Bounds box = QuadBounds(panel->transform.Inverse() * covered);
        const Bounds room = RoomOf(settings, panel->size);
        // Of something larger than the room, its start is shown.
        const Vec2 shift = Min(Max(box.max - room.max, {}), box.min - room.min);
        const Vec2 before = ShownOffset(settings, panel->scrollRange);
        ScrollTo(*panel, before + shift);
        settings.glide = {};
        covered.origin -= panel->transform.Vector(settings.ScrollOffset - before);
    }
}

} // namespace pinion
