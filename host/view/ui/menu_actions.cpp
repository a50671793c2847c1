#include "view/ui/menu_actions.h"

#include "core/text.h"
#include "view/ui/menu.h"
#include "world/world.h"

namespace pinion {
namespace {

constexpr float kFirstRepeatSeconds = 0.4F;
constexpr float kRepeatSeconds = 0.1F;
// Of the screen's height. A finger never lands quite still.
constexpr float kDragShare = 1.F / 60;

} // namespace

MenuInput::MenuInput(World& world) : world_(world), state_(world.Service<Menus>()) {}

size_t MenuInput::IndexOf(MenuAction action) const {
    const std::vector<Name>& actions = world_.settings.actions;
    const auto isIt = [&](Name name) {
        return EqualsIgnoreCase(name.View(), kMenuActions[static_cast<size_t>(action)]);
    };
    const auto index = static_cast<size_t>(std::ranges::find_if(actions, isIt) - actions.begin());
    if (index < actions.size()) world_.input.used.actions |= uint64_t{1} << index;
    return index;
}

bool MenuInput::Pressed(MenuAction action) const {
    const size_t index = IndexOf(action);
    return index < world_.settings.actions.size() && (world_.input.arrived >> index & 1U) != 0;
}

bool MenuInput::Held(MenuAction action) const {
    const size_t index = IndexOf(action);
    return index < world_.settings.actions.size() && world_.input.values[index] != 0;
}

bool MenuInput::Steer(FunctionRef<void(Vec2, bool)> steer) {
    if (state_.heldDirection >= 0 && !Held(static_cast<MenuAction>(state_.heldDirection))) state_.heldDirection = -1;
    state_.repeatIn = state_.heldDirection >= 0 ? state_.repeatIn - world_.time.RealDelta : 0;
    bool pressed = false;
    for (size_t direction = 0; direction < kMenuDirections.size(); direction++) {
        if (!Pressed(static_cast<MenuAction>(direction))) continue;
        steer(kMenuDirections[direction], false);
        state_.heldDirection = static_cast<int>(direction);
        state_.repeatIn = kFirstRepeatSeconds;
        pressed = true;
    }
    if (state_.heldDirection < 0 || state_.repeatIn > 0) return pressed;
    state_.repeatIn = kRepeatSeconds;
    steer(kMenuDirections[static_cast<size_t>(state_.heldDirection)], true);
    return pressed;
}

Vec2 MenuInput::PointerIn(const PlacedWidget& placed) const {
    const Input& input = world_.input;
    return placed.transform.Inverse().Point(placed.order.space == Space::World ? input.MouseWorld()
                                                                               : input.ReadMouse());
}

bool MenuInput::PointerMoved() const { return world_.input.MouseScreen != state_.lastMouse; }

bool MenuInput::HasDragged(const PlacedWidget& placed) const {
    return Length(PointerIn(placed) - state_.grabbedAt) > world_.input.ScreenSize.y * kDragShare;
}

} // namespace pinion
