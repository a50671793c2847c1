#pragma once

#include "core/math.h"
#include "core/name.h"
#include "world/devices.h"

#include <array>
#include <cstdint>

namespace pinion {

inline constexpr size_t kMaxActions = 64;
inline constexpr size_t kMaxPlayers = 4;
/// In place of a player's number: all of them together, as plain `input` has them.
inline constexpr int kEveryone = -1;

/// Built into every project, for menus. They are numbered after the project's own actions.
inline constexpr std::array<std::string_view, 7> kMenuActions = {"MenuUp",     "MenuDown",   "MenuLeft", "MenuRight",
                                                                 "MenuAccept", "MenuCancel", "MenuClick"};

/// One player's part of a frame, in a project of several. The rest of it counts only if they are `present`.
struct PlayerInput {
    /// These three are as in FrameInput.
    std::array<float, kMaxActions> values{};
    uint64_t pressed = 0;
    uint64_t released = 0;
    /// A device, a file or another machine has this place.
    bool present = false;
    /// Their pad is gone, and their place is kept for it.
    bool unplugged = false;
    /// They have `mouse`, and not the frame's pointer, as a player on another machine does.
    bool ownPointer = false;
    InputDevice device = InputDevice::Keyboard;
    GamepadKind gamepadKind = GamepadKind::Xbox;
    /// The number of the set of keys that is theirs, or -1 for the set of their own number.
    int8_t keySet = -1;
    Vec2 mouse;
    Name lastGamepadButton;

    /// Sets an action's value, noting a press or a release.
    void Set(size_t action, float value);
    void ClearEvents();
    bool operator==(const PlayerInput&) const = default;
};

/// All that reaches one frame from the players and the machine. Actions are numbered as in WorldSettings::actions.
struct FrameInput {
    /// Real seconds since the last frame. Ignored when `lockstep`.
    float elapsed = 0;
    /// The frame is exactly one fixed step, or none while paused.
    bool lockstep = true;
    /// At the end of the frame: -1 to 1 for an axis, 0 or 1 for a button.
    std::array<float, kMaxActions> values{};
    /// One bit for each action that went down, or came up, at any time during the frame.
    uint64_t pressed = 0;
    uint64_t released = 0;
    /// In pixels from the top left of the visible area, whose size is `screenSize`. A size of 0 keeps the last.
    Vec2 mouse;
    Vec2 screenSize;
    float wheel = 0;
    int gamepads = 0;
    /// The key, mouse button or gamepad button that went down in this frame, named as bindings name it.
    Name lastKey;
    Name lastGamepadButton;
    bool focused = true;
    /// What the player touched last, in this frame or an earlier one, and the kind of the pad that they touched last.
    InputDevice lastDevice = InputDevice::Keyboard;
    GamepadKind gamepadKind = GamepadKind::Xbox;
    /// What went to a text field in this frame, as world/typing.h has it.
    Name typed;
    /// Unused in a project of one player. In any other, the actions above are those of all the players together.
    std::array<PlayerInput, kMaxPlayers> players{};

    /// Sets an action's value, noting a press or a release.
    void Set(size_t action, float value);
    /// For input that is made up: sets it for a player, whom that may make present, and so for all together.
    /// With kEveryone it is the plain Set.
    void Set(size_t action, float value, int player);
    /// For input that is made up: gives a player their place, or takes it and releases what they hold.
    void SetPresent(int player, bool present);
    /// Releases every action of every player.
    void ReleaseAll();
    /// The value that is furthest from 0 among the players.
    float StrongestOfPlayers(size_t action) const;
    /// Makes the plain actions and the pointer from `players` alone.
    void MergePlayers();
    /// The plain actions and the pointer, as the input of one player.
    PlayerInput AsOnePlayer() const;
    /// Adds the presses, releases and typing of an earlier frame that was not played.
    void KeepEventsOf(const FrameInput& earlier);
    /// For input that is made up: a pad that is used must be connected.
    void Use(InputDevice device) {
        lastDevice = device;
        if (device == InputDevice::Gamepad && gamepads == 0) gamepads = 1;
    }
    /// Keeps what is held and forgets what happened, ready for the next frame.
    void ClearEvents();
    bool operator==(const FrameInput&) const = default;
};

} // namespace pinion
