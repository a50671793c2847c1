#pragma once

#include "view/viewport2d.h"
#include "world/frame_input.h"

#include <span>

namespace pinion {

/// The parts of the screen that the players' cameras get. It has none when the main view serves them all.
class SplitScreen {
public:
    SplitScreen() = default;
    /// For all who have joined, or for the only one who is at this screen.
    SplitScreen(const World& world, int onlyPlayer);

    /// Each is as a Viewport2D on its camera's node would be.
    std::span<const Viewport2D> Panes() const { return std::span(panes_).first(count_); }

private:
    std::array<Viewport2D, kMaxPlayers> panes_;
    size_t count_ = 0;
};

/// Whether a Viewport2D of this camera is drawn on this machine.
bool IsSeenHere(const World& world, NodeId camera);
/// Where a player's pointer is, through their own view. It is the same on every machine.
Vec2 PointerInWorld(World& world, int player);

} // namespace pinion
