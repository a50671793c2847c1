#include "view/ui/menu.h"

#include "reflect/describer.h"
#include "view/ui/binding.h"
#include "world/input.h"

namespace pinion {

void Menu::SetPlayer(const World& world, int player) {
    FindOwner(world, player);
    Player = player;
}

void Menu::Check(const World& world, SourcePosition position, Diagnostics& diagnostics) const {
    CheckOwner(world, Player, position, diagnostics);
}

void Menu::Describe(Describer<Menu>& d) {
    d.Named("Menu", "Lets keys and gamepads move among the controls on and under its node.");
    d.Authored("Focus", &Menu::Focus, "The node of the control that has the focus; with none, the first gets it.");
    d.Authored("Player", &Menu::Player, "Who works it, from 0; or -1 for everyone. Each player can have one open.")
        .Range(kEveryone, kMaxPlayers - 1)
        .SetBy<&Menu::SetPlayer>();
    d.Authored("Active", &Menu::Active, "When false it is shown but takes no input, as while waiting for a key.");
    d.Authored("Wrap", &Menu::Wrap, "Moving past one end goes on at the other.");
    d.Emits(Cancelled, "", "The player pressed MenuCancel.");
    d.Emits(FocusChanged, "control", "The player moved the focus.");
    d.Hidden("openedAt", &Menu::openedAt);
    d.Hidden("shownFocus", &Menu::shownFocus);
    d.Check<&Menu::Check>();
}

void Menus::Describe(Describer<Menus>& d) {
    d.Named("menus", "What the player is doing with menus and controls.");
    d.ReadOnly("Current", &Menus::Current, "The node of the open menu that was opened last, or null.");
    d.ReadOnly("Hovered", &Menus::Hovered, "The node of the control under the pointer, or null.");
    d.ReadOnly("Editing", &Menus::Editing, "The node of the TextField that has the keyboard, or null.");
    d.Hidden("dragged", &Menus::dragged);
    d.Hidden("openList", &Menus::openList);
    d.Hidden("grip", &Menus::grip);
    d.Hidden("scrolled", &Menus::scrolled);
    d.Hidden("pressed", &Menus::pressed);
    d.Hidden("grabbedAt", &Menus::grabbedAt);
    d.Hidden("grabbedOffset", &Menus::grabbedOffset);
    d.Hidden("lastMouse", &Menus::lastMouse).Cosmetic();
    d.Hidden("lastPointers", &Menus::lastPointers).Cosmetic();
    d.Hidden("joinedBefore", &Menus::joinedBefore).Cosmetic();
    d.Hidden("steering", &Menus::steering);
    d.System(Phase::Interface, RunMenus);
    d.System(Phase::View, CheckBindings);
}

} // namespace pinion
