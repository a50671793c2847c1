#include "view/ui/scroll_input.h"

#include "view/ui/menu.h"
#include "view/ui/panel.h"
#include "view/ui/scrolling.h"
#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

// In lengths of the view: for a notch of the wheel, in a second of a held stick, and the slowest glide.
constexpr float kWheelShare = 1.F / 6;
constexpr float kPushSpeed = 1.5F;
constexpr float kSlowestGlide = 0.1F;
// The part of its speed that a glide loses in a second, and how soon a drag's speed follows the pointer's.
constexpr float kGlideFriction = 4;
constexpr float kGlideFollowing = 30;

Vec2 ViewSizeOf(const PlacedWidget& panel) { return ViewOf(panel.As<Panel>(), panel.size).Size(); }

} // namespace

ScrollInput::ScrollInput(World& world, MenuInput& input, std::span<const PlacedWidget> placed)
    : world_(world), input_(input), state_(world.Service<Menus>()), placed_(placed) {}

void ScrollInput::Glide() {
    const float seconds = world_.time.RealDelta;
    for (const PlacedWidget& placed : placed_) {
        if (!placed.Scrolls()) continue;
        Panel& panel = placed.As<Panel>();
        const bool held = state_.grip != Grip::None && state_.scrolled == panel.node;
        panel.ScrollRange = placed.scrollRange;
        if (!held && Length(panel.glide) < Length(ViewSizeOf(placed)) * kSlowestGlide) panel.glide = {};
        ScrollTo(placed, panel.ScrollOffset + (held ? Vec2{} : panel.glide * seconds));
        if (!held) panel.glide *= std::max(1 - kGlideFriction * seconds, 0.F);
    }
}

const PlacedWidget* ScrollInput::OwnOrOuter(const PlacedWidget& widget) const {
    return widget.Scrolls() ? &widget : ScrollerOf(placed_, widget);
}

const PlacedWidget* ScrollInput::Movable(const PlacedWidget& widget, Vec2 way) const {
    const PlacedWidget* panel = OwnOrOuter(widget);
    while (panel != nullptr && !CanScroll(*panel, way)) panel = ScrollerOf(placed_, *panel);
    return panel;
}

void ScrollInput::TurnWheel(const PlacedWidget& over) {
    const PlacedWidget* nearest = OwnOrOuter(over);
    const float notches = nearest != nullptr ? world_.input.ReadWheel() : 0;
    if (notches == 0) return;
    world_.input.Wheel = 0;
    const Vec2 axis = nearest->As<Panel>().Scroll == PanelScroll::Horizontal ? Vec2{1, 0} : Vec2{0, 1};
    const PlacedWidget* panel = Movable(over, axis * -Sign(notches));
    if (panel == nullptr) return;
    panel->As<Panel>().glide = {};
    ScrollTo(*panel, panel->As<Panel>().ScrollOffset - axis * ViewSizeOf(*panel) * (notches * kWheelShare));
}

void ScrollInput::Push(const PlacedWidget& panel, Vec2 way) const {
    ScrollTo(panel, panel.As<Panel>().ScrollOffset + way * ViewSizeOf(panel) * (kPushSpeed * world_.time.RealDelta));
}

bool ScrollInput::Grab(const PlacedWidget& pressed) {
    const PlacedWidget* panel = OwnOrOuter(pressed);
    while (panel != nullptr && panel->scrollRange == Vec2{}) panel = ScrollerOf(placed_, *panel);
    if (panel == nullptr) return false;
    Panel& settings = panel->As<Panel>();
    const Vec2 pointer = input_.PointerIn(*panel);
    // A touch that stops a glide presses nothing.
    state_.grip = std::exchange(settings.glide, {}) == Vec2{} ? Grip::Undecided : Grip::Content;
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        if (panel != &pressed || Dot(panel->scrollRange, axis) == 0) continue;
        const Scrollbar bar(*panel, axis);
        if (!bar.track.Grown(settings.ScrollbarWidth / 2).Contains(pointer)) continue;
        state_.grip = axis.x > 0 ? Grip::ThumbAcross : Grip::ThumbDown;
        const float away = Dot(pointer - bar.thumb.Center(), axis);
        if (std::abs(away) > Dot(bar.thumb.Size(), axis) / 2)
            ScrollTo(*panel, settings.ScrollOffset + axis * (away * bar.gearing));
    }
    state_.scrolled = settings.node;
    state_.pressed = pressed.IsControl() ? pressed.widget->node : NodeId{};
    state_.grabbedAt = pointer;
    state_.grabbedOffset = settings.ScrollOffset;
    return true;
}

const PlacedWidget* ScrollInput::Drag() {
    if (state_.grip == Grip::None) return nullptr;
    const auto panel = std::ranges::find_if(placed_, [this](const PlacedWidget& placed) {
        return placed.Scrolls() && placed.widget->node == state_.scrolled;
    });
    if (panel == placed_.end()) {
        state_.grip = Grip::None;
        return nullptr;
    }
    Panel& settings = panel->As<Panel>();
    const Vec2 moved = input_.PointerIn(*panel) - state_.grabbedAt;
    const Vec2 axis = state_.grip == Grip::ThumbAcross ? Vec2{1, 0} : Vec2{0, 1};
    if (state_.grip == Grip::Undecided && input_.HasDragged(*panel)) state_.grip = Grip::Content;
    if (state_.grip == Grip::Content) {
        const Vec2 before = settings.ScrollOffset;
        ScrollTo(*panel, state_.grabbedOffset - moved);
        if (const float seconds = world_.time.RealDelta; seconds > 0)
            settings.glide = Lerp(settings.glide, (settings.ScrollOffset - before) / seconds,
                                  std::min(kGlideFollowing * seconds, 0.5F));
    } else if (state_.grip != Grip::Undecided && Dot(panel->scrollRange, axis) > 0) {
        ScrollTo(*panel, state_.grabbedOffset + moved * axis * Scrollbar(*panel, axis).gearing);
    }
    if (input_.Held(MenuAction::Click) || std::exchange(state_.grip, Grip::None) != Grip::Undecided) return nullptr;
    const auto pressed = std::ranges::find_if(placed_, [this](const PlacedWidget& placed) {
        return placed.IsControl() && placed.widget->node == state_.pressed;
    });
    return pressed != placed_.end() ? &*pressed : nullptr;
}

} // namespace pinion
