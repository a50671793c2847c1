#pragma once

#include "reflect/registry.h"
#include "world/frame_input.h"

namespace pinion {

enum class Driver { Player, AI, Nobody };
const EnumInfo& DescribeEnum(Driver);

/// Says who steers a character, and steers it by input actions while that is the player.
struct ControlSource : Component {
    static void Describe(Describer<ControlSource>& d);
    static constexpr Signal<pinion::Driver> DriverChanged{{"DriverChanged"}};

    void SetDriver(World& world, pinion::Driver driver);

    Name MoveAction{"Move"};
    Name MoveYAction{"MoveY"};
    Name JumpAction{"Jump"};
    pinion::Driver Driver = pinion::Driver::AI;
    int Player = kEveryone;

private:
    void SetPlayer(World& world, int player);
    void SetMoveAction(World& world, Name action);
    void SetMoveYAction(World& world, Name action);
    /// Ends the steering that the player gave.
    void LetGo(World& world) const;
    void Check(World& world, SourcePosition position, Diagnostics& diagnostics) const;
};

} // namespace pinion
