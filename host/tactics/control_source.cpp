#include "tactics/control_source.h"

#include "gameplay/motion/motion2d.h"
#include "reflect/describer.h"
#include "tactics/ai_mover.h"
#include "tactics/enemies.h"
#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

void SteerByInput(World& world, const ControlSource& control, Motion2D& motion) {
    const Input& input = world.input;
    const int player = FindOwner(world, control.Player);
    const float living = IsPresentAndAlive(world, control.node) ? 1 : 0;
    const auto axis = [&](Name action) {
        return action.Empty() ? 0 : input.AxisOf(world, player, action.View()) * living;
    };
    if (motion.Mode == MotionMode::TopDown) {
        if (control.MoveAction.Empty() && control.MoveYAction.Empty()) return;
        return motion.MoveDir({axis(control.MoveAction), axis(control.MoveYAction)});
    }
    if (!control.MoveAction.Empty()) motion.Move(axis(control.MoveAction));
    if (control.JumpAction.Empty() || living == 0) return;
    const std::string_view jump = control.JumpAction.View();
    if (input.PressedBy(world, player, jump)) motion.Jump(world);
    if (input.ReleasedBy(world, player, jump) && input.AxisOf(world, player, jump) == 0) motion.JumpReleased();
}

void SteerPlayers(World& world) {
    for (const ControlSource& control : world.Each<ControlSource>()) {
        Motion2D* motion = control.Driver == Driver::Player ? world.Get<Motion2D>(control.node) : nullptr;
        if (motion == nullptr) continue;
        try {
            SteerByInput(world, control, *motion);
        } catch (const Error& error) {
            world.diagnostics.Error(world.Info(control.node).source, fmt::format("ControlSource: {}", error.what()));
        }
    }
}

} // namespace

const EnumInfo& DescribeEnum(Driver) {
    static const EnumInfo info{"Driver", {"Player", "AI", "Nobody"}};
    return info;
}

void ControlSource::SetDriver(World& world, pinion::Driver driver) {
    if (driver == Driver) return;
    Driver = driver;
    // Steering lasts until the next call, so the old driver's would go on for ever.
    if (Motion2D* motion = world.Get<Motion2D>(node)) motion->MoveDir({});
    if (AIMover* mover = world.Get<AIMover>(node)) mover->LetGo(world);
    world.Emit(DriverChanged, node, driver);
}

void ControlSource::SetPlayer(World& world, int player) {
    FindOwner(world, player);
    Player = player;
}

void ControlSource::SetMoveAction(World& world, Name action) {
    if (std::exchange(MoveAction, action) != action) LetGo(world);
}

void ControlSource::SetMoveYAction(World& world, Name action) {
    if (std::exchange(MoveYAction, action) != action) LetGo(world);
}

void ControlSource::LetGo(World& world) const {
    Motion2D* motion = world.Get<Motion2D>(node);
    if (motion != nullptr && Driver == Driver::Player) motion->MoveDir({});
}

void ControlSource::Check(World& world, SourcePosition position, Diagnostics& diagnostics) const {
    CheckOwner(world, Player, position, diagnostics);
    const Motion2D* motion = world.Get<Motion2D>(node);
    if (motion == nullptr || Driver != Driver::Player) return;
    for (const Name action : {MoveAction, motion->Mode == MotionMode::TopDown ? MoveYAction : JumpAction}) {
        try {
            if (!action.Empty()) FindAction(world.settings.actions, action.View());
        } catch (const Error& error) {
            diagnostics.Error(position, fmt::format("ControlSource: {}", error.what()));
        }
    }
}

void ControlSource::Describe(Describer<ControlSource>& d) {
    using C = ControlSource;
    d.Named("ControlSource", "Says who steers a character: the player's input, its AIMover, or nobody.");
    d.Requires<Motion2D>();
    d.Authored("Driver", &C::Driver, "Who steers it now.").SetBy<&C::SetDriver>();
    d.Authored("Player", &C::Player, "Whose input steers it, from 0; or -1 for everyone's.")
        .Range(kEveryone, kMaxPlayers - 1)
        .SetBy<&C::SetPlayer>();
    d.Authored("MoveAction", &C::MoveAction, "The axis with which the player steers sideways, or empty for none.")
        .SetBy<&C::SetMoveAction>();
    d.Authored("MoveYAction", &C::MoveYAction, "In topDown mode, the axis for up (negative) and down, or empty.")
        .SetBy<&C::SetMoveYAction>();
    d.Authored("JumpAction", &C::JumpAction, "In platformer mode, the button that jumps, or empty for none.");
    d.Method<&C::SetDriver>("SetDriver", "driver", "Hands the character over, and clears the old driver's steering.");
    d.Emits(DriverChanged, "driver", "It has been handed to another driver.");
    d.OnRemoved<&C::LetGo>();
    d.Check<&C::Check>();
    d.System(Phase::Tactics, SteerPlayers);
}

} // namespace pinion
