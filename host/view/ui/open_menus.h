#pragma once

#include "view/ui/layout.h"
#include "view/ui/menu.h"

namespace pinion {

/// Which menu each player works in this frame: the newest open one that is theirs or everyone's.
class OpenMenus {
public:
    /// Notes which menus have opened and closed. One is open while anything of it is among `placed`.
    OpenMenus(World& world, std::span<const PlacedWidget> placed);

    /// A player's own menu, if they work it; or everyone's. Null for none.
    Menu* Of(int player) const { return player == kEveryone ? shared_ : own_[static_cast<size_t>(player)]; }
    /// A bit for each player who works a menu of their own.
    unsigned Busy() const;
    /// Whose menu has the pointer, the typing and the open list, of which there is only one each.
    int PointerOwner() const;

private:
    World& world_;
    Menu* shared_ = nullptr;
    std::array<Menu*, kMaxPlayers> own_{};
};

} // namespace pinion
