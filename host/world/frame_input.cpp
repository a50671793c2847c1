#include "world/frame_input.h"

#include <cmath>
#include <string>

namespace pinion {
namespace {

template <class Actions> void SetNotingEdges(Actions& actions, size_t action, float value) {
    const uint64_t bit = uint64_t{1} << action;
    if (actions.values[action] == 0 && value != 0) actions.pressed |= bit;
    if (actions.values[action] != 0 && value == 0) actions.released |= bit;
    actions.values[action] = value;
}

} // namespace

void PlayerInput::Set(size_t action, float value) { SetNotingEdges(*this, action, value); }

void PlayerInput::ClearEvents() {
    pressed = released = 0;
    lastGamepadButton = {};
}

void FrameInput::Set(size_t action, float value) { SetNotingEdges(*this, action, value); }

void FrameInput::Set(size_t action, float value, int player) {
    if (player == kEveryone) return Set(action, value);
    PlayerInput& own = players[static_cast<size_t>(player)];
    own.present = own.present || value != 0;
    own.Set(action, value);
    Set(action, StrongestOfPlayers(action));
}

void FrameInput::SetPresent(int player, bool present) {
    if (player == kEveryone) return;
    PlayerInput& own = players[static_cast<size_t>(player)];
    own.present = present;
    if (present) return;
    for (size_t action = 0; action < kMaxActions; action++) {
        if (own.values[action] != 0) Set(action, 0, player);
    }
    own = {};
}

void FrameInput::ReleaseAll() {
    for (size_t action = 0; action < kMaxActions; action++) {
        Set(action, 0);
        for (PlayerInput& player : players) player.Set(action, 0);
    }
}

float FrameInput::StrongestOfPlayers(size_t action) const {
    float strongest = 0;
    for (const PlayerInput& player : players) {
        if (player.present && std::abs(player.values[action]) > std::abs(strongest)) strongest = player.values[action];
    }
    return strongest;
}

void FrameInput::MergePlayers() {
    pressed = released = 0;
    // An action that somebody held all through the frame neither went down nor came up.
    uint64_t steady = 0;
    bool pointed = false;
    for (const PlayerInput& player : players) {
        if (!player.present) continue;
        pressed |= player.pressed;
        released |= player.released;
        for (size_t action = 0; action < kMaxActions; action++) {
            if (player.values[action] != 0) steady |= uint64_t{1} << action & ~player.pressed;
        }
        if (player.ownPointer && !pointed) mouse = player.mouse;
        pointed = pointed || player.ownPointer;
    }
    pressed &= ~steady;
    released &= ~steady;
    for (size_t action = 0; action < kMaxActions; action++) values[action] = StrongestOfPlayers(action);
}

PlayerInput FrameInput::AsOnePlayer() const {
    return {values, pressed, released, true, false, true, lastDevice, gamepadKind, 0, mouse, lastGamepadButton};
}

void FrameInput::KeepEventsOf(const FrameInput& earlier) {
    pressed |= earlier.pressed;
    released |= earlier.released;
    typed = Name(std::string(earlier.typed.View()).append(typed.View()));
    for (size_t i = 0; i < kMaxPlayers; i++) {
        players[i].pressed |= earlier.players[i].pressed;
        players[i].released |= earlier.players[i].released;
    }
}

void FrameInput::ClearEvents() {
    pressed = released = 0;
    wheel = 0;
    lastKey = lastGamepadButton = typed = {};
    for (PlayerInput& player : players) player.ClearEvents();
}

} // namespace pinion
