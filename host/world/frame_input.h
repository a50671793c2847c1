#pragma once

#include "core/math.h"
#include "core/name.h"
#include "world/devices.h"

#include <array>
#include <cstdint>

namespace pinion {

inline constexpr size_t kMaxActions = 64;

/// Built into every project, for menus. They are numbered after the project's own actions.
inline constexpr std::array<std::string_view, 7> kMenuActions = {"MenuUp",     "MenuDown",   "MenuLeft", "MenuRight",
                                                                 "MenuAccept", "MenuCancel", "MenuClick"};

/// All that reaches one frame from the player and the machine. Actions are numbered as in WorldSettings::actions.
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

    /// Sets an action's value, noting a press or a release.
    void Set(size_t action, float value) {
        const uint64_t bit = uint64_t{1} << action;
        if (values[action] == 0 && value != 0) pressed |= bit;
        if (values[action] != 0 && value == 0) released |= bit;
        values[action] = value;
    }
    /// For input that is made up: a pad that is used must be connected.
    void Use(InputDevice device) {
        lastDevice = device;
        if (device == InputDevice::Gamepad && gamepads == 0) gamepads = 1;
    }
    /// Keeps what is held and forgets what happened, ready for the next frame.
    void ClearEvents() {
        pressed = released = 0;
        wheel = 0;
        lastKey = lastGamepadButton = typed = {};
    }
    bool operator==(const FrameInput&) const = default;
};

} // namespace pinion
