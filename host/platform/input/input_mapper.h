#pragma once

#include "content/input_labels.h"
#include "content/project.h"
#include "platform/input/seats.h"
#include "world/fingers.h"
#include "world/rumble.h"

#include <bitset>
#include <deque>
#include <optional>

namespace pinion {

/// Something that a device did. `index` is a place in the matching list of content/input_names.h.
struct DeviceEvent {
    enum class Type {
        Key,
        /// The d-pad is four of these, and the triggers are not.
        GamepadButton,
        /// A stick or a trigger.
        GamepadAxis,
        /// Its `index` is a GamepadKind.
        GamepadAdded,
        GamepadGone,
        /// The releases of the keys that are held will not come.
        KeysLost,
        FocusLost,
        FocusGained,
        /// A finger, which `index` tells from the others. Its `value` is 1 when it lands or moves, and 0 when it lifts.
        Touch,
        /// The pointer is the mouse's again, and no longer where a finger left it.
        MouseMoved,
        /// A character that was typed or pasted, whose code point is `index`.
        Text,
        /// Ctrl+A, by the layout.
        SelectAll,
        /// The selection has been put on the clipboard, and is to go.
        Cut,
    };

    Type type = Type::Key;
    size_t index = 0;
    /// 0 or 1 for a key or a button.
    float value = 0;
    size_t gamepad = 0;
    /// For a mouse button or a finger, in window pixels.
    Vec2 pointer = {};
    /// For a pad that is added: what it is known by when it returns.
    uint64_t identity = 0;
};

struct Modifiers {
    bool control = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

/// Turns the events of keys, the mouse, fingers and all gamepads into actions. It works from events because polling
/// misses short taps.
class InputMapper {
public:
    static constexpr size_t kMaxGamepads = 8;
    using PadMotors = std::array<Motors, kMaxGamepads>;

    /// Numbered as in FrameInput. What is held stays held, under its new meaning. A game of several players has a list
    /// for each, with the set of keys of that number and that player's buttons. Another count empties the seats.
    void SetBindings(const std::vector<InputAction>& actions,
                     const std::vector<std::vector<InputAction>>& players = {});
    void Add(const DeviceEvent& event) { waiting_.push_back(event); }
    /// Applies what has happened. A second press of one action waits for the next frame, with all that came after
    /// it, so that two taps in a slow frame are still two.
    FrameInput TakeFrame();

    /// Where a mouse button went down in the latest frame, though the pointer may have moved on since. Or else where
    /// a finger has the pointer.
    std::optional<Vec2> ClickPosition() const;

    /// Keys themselves, whatever is bound to them, as of the latest frame. Throw an Error for an unknown name.
    bool KeyHeld(std::string_view key) const { return keys_[FindInput(InputKind::Key, key)]; }
    /// Whether it went down in the latest frame, with exactly these modifiers held at that moment.
    bool KeyPressed(std::string_view key, Modifiers modifiers = {}) const;
    Modifiers HeldModifiers() const;

    /// Those that any action has, by their places in kKeyNames.
    std::bitset<kKeyNames.size()> BoundKeys() const;

    /// The pad that the player is playing with. None while they use the keys or the mouse, or another window.
    std::optional<size_t> GamepadInUse() const;
    /// Each player's pad gets theirs.
    PadMotors MotorsOfPads(const Rumbles& rumbles) const;

    /// Whether a text field has the keyboard, and what is selected in it. The player keeps both up to date. Meanwhile
    /// keys go to FrameInput::typed, and all but F1 to F15 count as not pressed.
    bool typing = false;
    std::string selectedText;

    /// The back end keeps it up to date.
    KeyboardLayout layout;
    /// The player keeps its areas up to date, in window pixels.
    Fingers fingers;
    /// The player frees those that the game has left, and says whether it is joining.
    Seats seats;

private:
    using Keys = std::bitset<kKeyNames.size()>;
    using Buttons = std::bitset<kGamepadButtonNames.size()>;
    struct Binding {
        Keys keys;
        Keys negativeKeys;
        Buttons buttons;
        Buttons negativeButtons;
        std::bitset<kGamepadAxisNames.size()> axes;
        float deadZone = 0;
        /// The game plays with it; or it is one of the menus', which may or may not join a player.
        enum class Use : uint8_t { Play, Menu, NeverJoins } use = Use::Play;
    };
    struct Gamepad {
        bool connected = false;
        GamepadKind kind = GamepadKind::Xbox;
        Buttons buttons = {};
        std::array<float, kGamepadAxisNames.size()> axes{};
        uint64_t identity = 0;
    };
    using PadSet = std::bitset<kMaxGamepads>;

    bool IsSecondPress(const DeviceEvent& event) const;
    void Apply(const DeviceEvent& event);
    void ApplyKey(const DeviceEvent& event);
    /// False if the key is no part of typing.
    bool TypeKey(const DeviceEvent& event);
    void ApplyTouch(const DeviceEvent& event);
    void SetButton(size_t gamepad, size_t button, bool down);
    void SetAxis(size_t gamepad, size_t axis, float value);
    void SetDPadAxes(size_t gamepad);
    void SetConnected(size_t gamepad, bool connected, GamepadKind kind, uint64_t identity);
    void UseGamepad(size_t gamepad);
    static std::vector<Binding> Compile(const std::vector<InputAction>& actions);
    /// Gives a seat to the set of keys that has this key.
    void JoinByKey(size_t key, InputDevice device);
    float ValueOn(const Binding& binding, bool onKeys, PadSet pads, float touch) const;
    float ValueOfKeys(size_t keySet, size_t action) const;
    float ValueOfPlayer(size_t player, size_t action) const;
    /// Of all devices together.
    float ValueOf(size_t action) const;
    void UpdatePlayers();
    void UpdateActions();
    void HoldWithoutPressing();

    std::vector<Binding> bindings_;
    std::vector<std::vector<Binding>> playerBindings_;
    /// What the first set of keys was last used by: keys, the mouse or a finger.
    InputDevice firstKeysDevice_ = InputDevice::Keyboard;
    std::deque<DeviceEvent> waiting_;
    Keys keys_;
    /// The keys that went to a text field and are still down.
    Keys typingKeys_;
    /// The latest key to go down was down already when typing began, as the one that opened a chat is.
    bool repeatsOldKey_ = false;
    std::string typed_;
    /// A key has been typed that may end the typing, so the game must answer before more is applied.
    bool awaitsGame_ = false;
    std::vector<std::pair<size_t, Modifiers>> pressedKeys_;
    std::array<Gamepad, kMaxGamepads> gamepads_;
    size_t lastGamepad_ = 0;
    bool keysUsed_ = false;
    std::optional<Vec2> click_;
    bool fingerHasPointer_ = false;
    FrameInput frame_;
};

} // namespace pinion
