#include "view/ui/open_menus.h"

#include "world/world.h"

#include <algorithm>
#include <utility>

namespace pinion {

OpenMenus::OpenMenus(World& world, std::span<const PlacedWidget> placed) : world_(world) {
    const auto isNewer = [&](const Menu& menu, const Menu* other) {
        const auto rank = [&](const Menu& of) { return std::pair(of.openedAt, world.Info(of.node).serial); };
        return other == nullptr || rank(menu) > rank(*other);
    };
    const Menu* newest = nullptr;
    for (Menu& menu : world.All<Menu>()) {
        const auto isOfMenu = [&](const PlacedWidget& p) { return world.GetInParents<Menu>(p.widget->node) == &menu; };
        if (std::ranges::none_of(placed, isOfMenu)) {
            menu.openedAt = Menu::kClosed;
            menu.shownFocus = {};
            continue;
        }
        if (menu.openedAt == Menu::kClosed) menu.openedAt = world.time.Frame;
        if (!menu.Active || !world.input.HasJoined(menu.Player)) continue;
        const bool isShared = menu.Player == kEveryone || world.input.players.empty();
        Menu*& best = isShared ? shared_ : own_[static_cast<size_t>(menu.Player)];
        if (isNewer(menu, best)) best = &menu;
        if (isNewer(menu, newest)) newest = &menu;
    }
    // Of two that open together, a player's own comes first, wherever it is in the scene.
    for (Menu*& own : own_) {
        if (own != nullptr && shared_ != nullptr && own->openedAt < shared_->openedAt) own = nullptr;
    }
    world.Service<Menus>().Current = newest != nullptr ? newest->node : NodeId{};
}

unsigned OpenMenus::Busy() const {
    unsigned busy = 0;
    for (size_t i = 0; i < own_.size(); i++) busy |= own_[i] != nullptr ? 1U << i : 0;
    return busy;
}

int OpenMenus::PointerOwner() const {
    if (Busy() == 0) return kEveryone;
    const Menus& state = world_.Service<Menus>();
    for (const NodeId held : {state.openList, state.dragged}) {
        if (!world_.Alive(held)) continue;
        const Menu* menu = world_.GetInParents<Menu>(held);
        return menu != nullptr && std::ranges::count(own_, menu) > 0 ? menu->Player : kEveryone;
    }
    // The mouse goes with the first set of keys. Of several pointers, one that moves or clicks comes first.
    int owner = kEveryone;
    for (int player = 0; player < std::ssize(world_.input.players); player++) {
        if (Of(player) == nullptr) continue;
        const PlayerState& own = world_.input.Player(player);
        const bool hasMouse = own.keySet == 0 && world_.input.DeviceOf(player) != InputDevice::Gamepad;
        const bool acts =
            own.ownPointer && (world_.input.MouseOf(player) != state.lastPointers[static_cast<size_t>(player)] ||
                               own.actions.arrived != 0);
        if (acts || (hasMouse && owner == kEveryone)) owner = player;
    }
    return owner;
}

} // namespace pinion
