#include "view/ui/menu_actions.h"

#include "core/text.h"
#include "view/split_screen.h"
#include "view/ui/menu.h"
#include "world/world.h"

namespace pinion {
namespace {

constexpr float kFirstRepeatSeconds = 0.4F;
constexpr float kRepeatSeconds = 0.1F;
// Of the screen's height. A finger never lands quite still.
constexpr float kDragShare = 1.F / 60;

} // namespace

MenuInput::MenuInput(World& world, int player, unsigned busy)
    : world_(world), state_(world.Service<Menus>()), player_(player), busy_(busy) {}

MenuSteering& MenuInput::Steering() const {
    return player_ == kEveryone ? state_.steering[0] : state_.steering[static_cast<size_t>(player_) + 1];
}

void MenuInput::TakePresses(bool fromUpdateToo) const { world_.input.TakePresses(fromUpdateToo, player_, busy_); }

size_t MenuInput::IndexOf(MenuAction action) const {
    const std::vector<Name>& actions = world_.settings.actions;
    const auto isIt = [&](Name name) {
        return EqualsIgnoreCase(name.View(), kMenuActions[static_cast<size_t>(action)]);
    };
    const auto index = static_cast<size_t>(std::ranges::find_if(actions, isIt) - actions.begin());
    if (index < actions.size()) world_.input.used.actions |= uint64_t{1} << index;
    return index;
}

template <class Test> bool MenuInput::Has(MenuAction action, const Test& test) const {
    const size_t index = IndexOf(action);
    if (index >= world_.settings.actions.size()) return false;
    const Input& input = world_.input;
    // The press with which a player joins does not also work the menu that it has opened for them.
    if (player_ != kEveryone)
        return (state_.joinedBefore >> player_ & 1U) != 0 && test(input.ActionsOf(player_), index);
    bool byBusyPlayer = false;
    for (size_t i = 0; i < input.players.size(); i++) {
        if (!test(input.players[i].actions, index)) continue;
        if ((busy_ >> i & 1U) == 0) return true;
        byBusyPlayer = true;
    }
    return !byBusyPlayer && test(input.all, index);
}

bool MenuInput::Pressed(MenuAction action) const {
    return Has(action, [](const ActionState& actions, size_t index) { return (actions.arrived >> index & 1U) != 0; });
}

bool MenuInput::Held(MenuAction action) const {
    return Has(action, [](const ActionState& actions, size_t index) { return actions.values[index] != 0; });
}

bool MenuInput::Steer(FunctionRef<void(Vec2, bool)> steer) {
    MenuSteering& own = Steering();
    if (own.heldDirection >= 0 && !Held(static_cast<MenuAction>(own.heldDirection))) own.heldDirection = -1;
    own.repeatIn = own.heldDirection >= 0 ? own.repeatIn - world_.time.RealDelta : 0;
    bool pressed = false;
    for (size_t direction = 0; direction < kMenuDirections.size(); direction++) {
        if (!Pressed(static_cast<MenuAction>(direction))) continue;
        steer(kMenuDirections[direction], false);
        own.heldDirection = static_cast<int16_t>(direction);
        own.repeatIn = kFirstRepeatSeconds;
        pressed = true;
    }
    if (own.heldDirection < 0 || own.repeatIn > 0) return pressed;
    own.repeatIn = kRepeatSeconds;
    steer(kMenuDirections[static_cast<size_t>(own.heldDirection)], true);
    return pressed;
}

Vec2 MenuInput::PointerIn(const PlacedWidget& placed) const {
    return placed.transform.Inverse().Point(placed.order.space == Space::World ? PointerInWorld(world_, player_)
                                                                               : world_.input.MouseOf(player_));
}

bool MenuInput::PointerMoved() const {
    if (player_ == kEveryone || !world_.input.Player(player_).ownPointer)
        return world_.input.MouseScreen != state_.lastMouse;
    return world_.input.Player(player_).mouse != state_.lastPointers[static_cast<size_t>(player_)];
}

bool MenuInput::HasDragged(const PlacedWidget& placed) const {
    return Length(PointerIn(placed) - state_.grabbedAt) > world_.input.ScreenSize.y * kDragShare;
}

} // namespace pinion
