#pragma once

#include "view/ui/layout.h"
#include "world/frame_input.h"

#include <array>

namespace pinion {

struct Menus;
struct MenuSteering;

/// In the order of kMenuActions.
enum class MenuAction { Up, Down, Left, Right, Accept, Cancel, Click };
inline constexpr std::array<Vec2, 4> kMenuDirections = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

/// This frame's input, as menus read it.
class MenuInput {
public:
    /// That of one player; or of everyone but the players who have a bit in `busy`.
    explicit MenuInput(World& world, int player = kEveryone, unsigned busy = 0);

    bool Pressed(MenuAction action) const;
    bool Held(MenuAction action) const;
    /// Calls `steer(direction, isRepeat)` for each direction that went down, and again and again for one that is held.
    /// True if one went down.
    bool Steer(FunctionRef<void(Vec2, bool)> steer);
    /// In the widget's own pixels.
    Vec2 PointerIn(const PlacedWidget& placed) const;
    bool PointerMoved() const;
    /// Whether a press that began at Menus::grabbedAt has gone far enough to be a drag.
    bool HasDragged(const PlacedWidget& placed) const;
    /// Keeps this frame's presses from the fixed steps.
    void TakePresses(bool fromUpdateToo) const;
    MenuSteering& Steering() const;

private:
    size_t IndexOf(MenuAction action) const;
    template <class Test> bool Has(MenuAction action, const Test& test) const;

    World& world_;
    Menus& state_;
    int player_;
    unsigned busy_;
};

} // namespace pinion
