#include "view/ui/dropdown_input.h"

#include "view/ui/dropdown.h"
#include "view/ui/menu.h"
#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

// A row is chosen as the button comes up, so that a finger can drag a long list.
void UsePointerInList(World& world, MenuInput& input, const PlacedWidget& placed, const DropdownList& list) {
    Menus& state = world.Service<Menus>();
    Dropdown& dropdown = placed.As<Dropdown>();
    const Vec2 pointer = input.PointerIn(placed);
    const int option = list.OptionAt(pointer);
    const auto scrollTo = [&](float row) {
        const auto last = static_cast<float>(list.count - list.rows);
        dropdown.firstRow = row > 0 ? static_cast<int>(std::round(std::min(row, last))) : 0;
    };
    if (const float wheel = world.input.ReadWheel(); wheel != 0) {
        scrollTo(static_cast<float>(list.first) - Sign(wheel) * std::ceil(std::abs(wheel)));
        world.input.Wheel = 0;
    }
    if (input.Pressed(MenuAction::Click)) {
        if (option < 0) return dropdown.Press(world);
        state.grip = Grip::Undecided;
        state.grabbedAt = pointer;
        state.grabbedOffset = {0, static_cast<float>(list.first)};
    }
    if (state.grip == Grip::Undecided && list.count > list.rows && input.HasDragged(placed)) state.grip = Grip::Content;
    if (state.grip == Grip::Content) {
        scrollTo(state.grabbedOffset.y - (pointer.y - state.grabbedAt.y) / list.rowHeight);
    } else if (option >= 0 && (input.PointerMoved() || state.grip == Grip::Undecided)) {
        dropdown.highlighted = option;
    }
    if (input.Held(MenuAction::Click)) return;
    if (std::exchange(state.grip, Grip::None) == Grip::Undecided && option >= 0) dropdown.Choose(world, option);
}

} // namespace

void UseOpenList(World& world, MenuInput& input, const PlacedWidget& placed) {
    Dropdown& dropdown = placed.As<Dropdown>();
    const DropdownList list(placed, world.input.ScreenSize);
    if (list.count == 0) return dropdown.Press(world);
    dropdown.highlighted = std::min(dropdown.highlighted, list.count - 1);
    dropdown.firstRow = list.first;
    UsePointerInList(world, input, placed, list);
    const bool steered = input.Steer([&](Vec2 way, bool isRepeat) {
        const int next = dropdown.highlighted + static_cast<int>(way.y);
        dropdown.highlighted = isRepeat ? std::clamp(next, 0, list.count - 1) : (next + list.count) % list.count;
        dropdown.firstRow = list.FirstShowing(dropdown.highlighted);
    });
    const bool accepted = input.Pressed(MenuAction::Accept);
    const bool cancelled = input.Pressed(MenuAction::Cancel);
    if (dropdown.Open(world) && accepted) dropdown.Choose(world, dropdown.highlighted);
    if (dropdown.Open(world) && cancelled) dropdown.Press(world);
    if (steered || accepted || cancelled || input.Pressed(MenuAction::Click)) input.TakePresses(true);
}

} // namespace pinion
