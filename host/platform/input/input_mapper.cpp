#include "platform/input/input_mapper.h"

#include "core/text.h"
#include "world/typing.h"

#include <span>
#include <utility>

namespace pinion {
namespace {

template <size_t N> std::bitset<N> InputBits(InputKind kind, const std::vector<Name>& names) {
    std::bitset<N> bits;
    for (const Name name : names) bits.set(FindInput(kind, name.View()));
    return bits;
}

// The sticks come first among the axes, each X beside its Y.
constexpr size_t kStickAxisCount = 4;
constexpr size_t kFirstDPadAxis = 6;
static_assert(kGamepadAxisNames[kStickAxisCount - 1] == "RightY" && kGamepadAxisNames[kFirstDPadAxis] == "DPadX");
// A stick that trembles around one threshold would press again and again.
constexpr float kAxisPressesAt = 0.5F;
constexpr float kAxisReleasesAt = 0.4F;

// From 0 at the edge of the dead zone, so that slow movement is possible. A stick's zone is round, and its direction
// is kept: a zone for each axis would pull every direction toward the nearest of four.
float PastDeadZone(std::span<const float> axes, size_t axis, float deadZone) {
    const float value = axes[axis];
    const float lean = Length({value, axis < kStickAxisCount ? axes[axis ^ 1U] : 0});
    if (lean <= deadZone) return 0;
    // Many sticks reach into the corners of a square. There both axes are at their ends, as with two keys.
    const float reach = lean >= 1 ? lean : (lean - deadZone) / (1 - deadZone);
    return std::clamp(value / lean * reach, -1.F, 1.F);
}

struct NamedEditKey {
    std::string_view name;
    EditKey key;
    bool mayEndTyping;
};
// clang-format off
constexpr auto kNamedEditKeys = std::to_array<NamedEditKey>({
    {"Left", EditKey::Left, false}, {"Right", EditKey::Right, false}, {"Home", EditKey::Home, false},
    {"End", EditKey::End, false}, {"Backspace", EditKey::Backspace, false}, {"Delete", EditKey::Delete, false},
    {"Up", EditKey::Up, true}, {"Down", EditKey::Down, true}, {"Tab", EditKey::Tab, true},
    {"Enter", EditKey::Enter, true}, {"Escape", EditKey::Escape, true}});
// clang-format on

bool IsFunctionKey(std::string_view name) { return name.size() > 1 && name[0] == 'F' && name[1] <= '9'; }

} // namespace

std::vector<InputMapper::Binding> InputMapper::Compile(const std::vector<InputAction>& actions) {
    if (actions.size() > kMaxActions) Fail("more input actions than the limit of {}", kMaxActions);
    std::vector<Binding> bindings;
    bindings.reserve(actions.size());
    for (const InputAction& action : actions) {
        bindings.push_back(
            {InputBits<kKeyNames.size()>(InputKind::Key, action.keys),
             InputBits<kKeyNames.size()>(InputKind::Key, action.negativeKeys),
             InputBits<kGamepadButtonNames.size()>(InputKind::GamepadButton, action.gamepadButtons),
             InputBits<kGamepadButtonNames.size()>(InputKind::GamepadButton, action.negativeGamepadButtons),
             InputBits<kGamepadAxisNames.size()>(InputKind::GamepadAxis, action.gamepadAxes), action.deadZone});
        const auto is = [&](std::string_view name) { return EqualsIgnoreCase(action.name.View(), name); };
        if (std::ranges::any_of(kMenuActions, is))
            bindings.back().use = is("MenuClick") || is("MenuCancel") ? Binding::Use::NeverJoins : Binding::Use::Menu;
    }
    return bindings;
}

void InputMapper::SetBindings(const std::vector<InputAction>& actions,
                              const std::vector<std::vector<InputAction>>& players) {
    bindings_ = Compile(actions);
    playerBindings_.resize(players.size());
    std::ranges::transform(players, playerBindings_.begin(), Compile);
    if (seats.All().size() != players.size()) {
        seats.Reset(players.size());
        frame_.players = {};
    }
    // The key that a player has just chosen is still down, and that is no press of its new action.
    HoldWithoutPressing();
}

void InputMapper::HoldWithoutPressing() {
    for (size_t i = 0; i < bindings_.size(); i++) {
        if (frame_.values[i] == 0) frame_.values[i] = ValueOf(i);
        for (size_t player = 0; player < playerBindings_.size(); player++) {
            if (float& value = frame_.players[player].values[i]; value == 0) value = ValueOfPlayer(player, i);
        }
    }
}

FrameInput InputMapper::TakeFrame() {
    frame_.ClearEvents();
    pressedKeys_.clear();
    click_.reset();
    typed_.clear();
    awaitsGame_ = false;
    UpdateActions();
    while (!waiting_.empty() && !IsSecondPress(waiting_.front()) && !awaitsGame_ &&
           typed_.size() < kMaxTypedBytes - 4) {
        Apply(waiting_.front());
        waiting_.pop_front();
        UpdateActions();
    }
    if (!typed_.empty()) frame_.typed = Name(typed_);
    return frame_;
}

std::optional<Vec2> InputMapper::ClickPosition() const {
    return click_ || !fingerHasPointer_ ? click_ : fingers.Pointer();
}

bool InputMapper::IsSecondPress(const DeviceEvent& event) const {
    if (event.type == DeviceEvent::Type::Touch)
        return event.value != 0 && !fingers.IsDown(event.index) && (click_ || (frame_.pressed & frame_.released) != 0);
    const bool isKey = event.type == DeviceEvent::Type::Key;
    if (event.value == 0 || (!isKey && event.type != DeviceEvent::Type::GamepadButton)) return false;
    if (isKey && std::ranges::count(pressedKeys_, event.index, &std::pair<size_t, Modifiers>::first) > 0) return true;
    const auto wasTapped = [&](const std::vector<Binding>& bindings, const auto& actions) {
        for (size_t i = 0; i < bindings.size(); i++) {
            const Binding& b = bindings[i];
            const bool bound =
                isKey ? (b.keys | b.negativeKeys).test(event.index) : (b.buttons | b.negativeButtons).test(event.index);
            if (bound && actions.values[i] == 0 && (actions.pressed >> i & 1U) != 0) return true;
        }
        return false;
    };
    for (size_t player = 0; player < playerBindings_.size(); player++) {
        if (wasTapped(playerBindings_[isKey ? seats.All()[player].keySet : player], frame_.players[player]))
            return true;
    }
    return wasTapped(bindings_, frame_);
}

void InputMapper::Apply(const DeviceEvent& event) {
    switch (event.type) {
    case DeviceEvent::Type::Key:
        if (!TypeKey(event)) ApplyKey(event);
        break;
    case DeviceEvent::Type::Text:
        if (typing && !repeatsOldKey_) AppendTyped(typed_, static_cast<char32_t>(event.index));
        break;
    case DeviceEvent::Type::SelectAll:
    case DeviceEvent::Type::Cut:
        if (typing)
            AppendTyped(typed_, event.type == DeviceEvent::Type::Cut ? EditKey::Delete : EditKey::SelectAll, false,
                        false);
        break;
    case DeviceEvent::Type::GamepadButton:
        SetButton(event.gamepad, event.index, event.value != 0);
        return SetDPadAxes(event.gamepad);
    case DeviceEvent::Type::GamepadAxis: return SetAxis(event.gamepad, event.index, event.value);
    case DeviceEvent::Type::GamepadAdded:
        return SetConnected(event.gamepad, true, static_cast<GamepadKind>(event.index), event.identity);
    case DeviceEvent::Type::GamepadGone: return SetConnected(event.gamepad, false, {}, 0);
    case DeviceEvent::Type::FocusLost: frame_.focused = false; [[fallthrough]];
    case DeviceEvent::Type::KeysLost:
        keys_.reset();
        typingKeys_.reset();
        repeatsOldKey_ = false;
        fingers.LiftAll();
        break;
    case DeviceEvent::Type::Touch: return ApplyTouch(event);
    case DeviceEvent::Type::MouseMoved: fingerHasPointer_ = fingers.Pointing(); break;
    case DeviceEvent::Type::FocusGained:
        // Pads are followed all the while, since a stick that is held still sends nothing.
        if (!std::exchange(frame_.focused, true)) HoldWithoutPressing();
        break;
    }
}

bool InputMapper::TypeKey(const DeviceEvent& event) {
    if (event.index >= kKeyboardKeyCount) return false;
    repeatsOldKey_ = event.value != 0 && keys_.test(event.index);
    if (event.value == 0) typingKeys_.reset(event.index);
    if (event.value == 0 || repeatsOldKey_ || IsFunctionKey(kKeyNames[event.index])) return false;
    // The Enter that ended the typing may go on repeating.
    if (!typing) return typingKeys_.test(event.index);
    typingKeys_.set(event.index);
    frame_.lastDevice = InputDevice::Keyboard;
    keysUsed_ = true;
    const auto held = [this](std::string_view key) {
        return (keys_ | typingKeys_).test(FindInput(InputKind::Key, key));
    };
    const auto edit = std::ranges::find(kNamedEditKeys, kKeyNames[event.index], &NamedEditKey::name);
    if (edit == kNamedEditKeys.end() || held("LAlt")) return true;
    AppendTyped(typed_, edit->key, held("LShift") || held("RShift"), held("LControl") || held("RControl"));
    awaitsGame_ = edit->mayEndTyping;
    return true;
}

void InputMapper::ApplyKey(const DeviceEvent& event) {
    if (event.value != 0 && !keys_.test(event.index)) {
        const bool isMouse = event.index >= kKeyboardKeyCount;
        pressedKeys_.emplace_back(event.index, HeldModifiers());
        if (isMouse) {
            click_ = event.pointer;
            fingerHasPointer_ = false;
        }
        frame_.lastKey = Name(kKeyNames[event.index]);
        frame_.lastDevice = isMouse ? InputDevice::Mouse : InputDevice::Keyboard;
        keysUsed_ = true;
        JoinByKey(event.index, frame_.lastDevice);
    }
    keys_.set(event.index, event.value != 0);
}

void InputMapper::JoinByKey(size_t key, InputDevice device) {
    for (const Binding::Use use : {Binding::Use::Play, Binding::Use::Menu}) {
        const auto has = [&](const Binding& b) { return b.use == use && (b.keys | b.negativeKeys).test(key); };
        for (size_t set = 0; set < playerBindings_.size(); set++) {
            if (std::ranges::none_of(playerBindings_[set], has)) continue;
            if (set == 0) firstKeysDevice_ = device;
            return seats.PressKeys(set);
        }
    }
}

void InputMapper::ApplyTouch(const DeviceEvent& event) {
    const size_t leftButton = kKeyboardKeyCount;
    if (event.value == 0) {
        const bool wasPointing = fingers.Pointing();
        fingers.Lift(event.index);
        if (wasPointing && !fingers.Pointing()) keys_.reset(leftButton);
        return;
    }
    const bool lands = !fingers.IsDown(event.index);
    if (fingers.Touch(event.index, event.pointer)) {
        // Another finger may have held the button, and this is a new click.
        keys_.reset(leftButton);
        UpdateActions();
        ApplyKey({.index = leftButton, .value = 1, .pointer = event.pointer});
        fingerHasPointer_ = true;
    } else if (lands) {
        seats.PressKeys(0);
    }
    if (!lands) return;
    frame_.lastDevice = firstKeysDevice_ = InputDevice::Touch;
    keysUsed_ = true;
}

void InputMapper::SetButton(size_t gamepad, size_t button, bool down) {
    Buttons& buttons = gamepads_.at(gamepad).buttons;
    if (down && !buttons.test(button) && frame_.focused) {
        frame_.lastGamepadButton = Name(kGamepadButtonNames[button]);
        UseGamepad(gamepad);
        seats.PressGamepad(gamepad, gamepads_[gamepad].identity);
        if (const std::optional<size_t> player = seats.OfGamepad(gamepad))
            frame_.players[*player].lastGamepadButton = frame_.lastGamepadButton;
    }
    buttons.set(button, down);
}

void InputMapper::SetAxis(size_t gamepad, size_t axis, float value) {
    Gamepad& pad = gamepads_.at(gamepad);
    pad.axes.at(axis) = value;
    for (const bool positive : {false, true}) {
        const std::string_view name = kAxisButtons[axis][positive ? 1 : 0];
        if (name.empty()) continue;
        const size_t button = FindInput(InputKind::GamepadButton, name);
        SetButton(gamepad, button,
                  (positive ? value : -value) > (pad.buttons[button] ? kAxisReleasesAt : kAxisPressesAt));
    }
}

void InputMapper::SetDPadAxes(size_t gamepad) {
    Gamepad& pad = gamepads_.at(gamepad);
    const auto held = [&](std::string_view name) {
        return pad.buttons[FindInput(InputKind::GamepadButton, name)] ? 1.F : 0.F;
    };
    for (size_t axis = kFirstDPadAxis; axis < pad.axes.size(); axis++)
        pad.axes[axis] = held(kAxisButtons[axis][1]) - held(kAxisButtons[axis][0]);
}

void InputMapper::SetConnected(size_t gamepad, bool connected, GamepadKind kind, uint64_t identity) {
    gamepads_.at(gamepad) = {.connected = connected, .kind = kind, .identity = identity};
    connected ? seats.AddGamepad(gamepad, identity) : seats.RemoveGamepad(gamepad);
    frame_.gamepads = static_cast<int>(std::ranges::count(gamepads_, true, &Gamepad::connected));
    const bool onGamepad = frame_.lastDevice == InputDevice::Gamepad;
    // A handheld has no keys, and must not begin with their prompts.
    if (connected && !keysUsed_ && !onGamepad) return UseGamepad(gamepad);
    if (connected || !onGamepad || gamepad != lastGamepad_) return;
    frame_.lastDevice = InputDevice::Keyboard;
    const auto other = std::ranges::find(gamepads_, true, &Gamepad::connected);
    if (other != gamepads_.end()) UseGamepad(static_cast<size_t>(other - gamepads_.begin()));
}

void InputMapper::UseGamepad(size_t gamepad) {
    lastGamepad_ = gamepad;
    frame_.lastDevice = InputDevice::Gamepad;
    frame_.gamepadKind = gamepads_[gamepad].kind;
}

std::optional<size_t> InputMapper::GamepadInUse() const {
    if (!frame_.focused || frame_.lastDevice != InputDevice::Gamepad) return {};
    return lastGamepad_;
}

InputMapper::PadMotors InputMapper::MotorsOfPads(const Rumbles& rumbles) const {
    PadMotors motors;
    if (const std::optional<size_t> inUse = GamepadInUse()) motors[*inUse] = rumbles.shared;
    for (size_t pad = 0; pad < kMaxGamepads && frame_.focused; pad++) {
        if (const std::optional<size_t> player = seats.OfGamepad(pad)) motors[pad] = rumbles.players[*player];
    }
    return motors;
}

float InputMapper::ValueOn(const Binding& binding, bool onKeys, PadSet pads, float touch) const {
    bool positive = onKeys && (keys_ & binding.keys).any();
    bool negative = onKeys && (keys_ & binding.negativeKeys).any();
    float analogue = touch;
    // Pads report to every program, whichever has the focus.
    for (size_t pad = 0; pad < kMaxGamepads && frame_.focused; pad++) {
        if (!pads[pad]) continue;
        const Gamepad& gamepad = gamepads_[pad];
        positive = positive || (gamepad.buttons & binding.buttons).any();
        negative = negative || (gamepad.buttons & binding.negativeButtons).any();
        for (size_t axis = 0; axis < gamepad.axes.size(); axis++) {
            const float value = binding.axes[axis] ? PastDeadZone(gamepad.axes, axis, binding.deadZone) : 0;
            if (std::abs(value) > std::abs(analogue)) analogue = value;
        }
    }
    if (positive == negative) return analogue;
    return positive ? 1 : -1;
}

float InputMapper::ValueOfKeys(size_t keySet, size_t action) const {
    return ValueOn(playerBindings_[keySet][action], true, {}, keySet == 0 ? fingers.ValueOf(action) : 0);
}

float InputMapper::ValueOfPlayer(size_t player, size_t action) const {
    const Seats::Seat& seat = seats.All()[player];
    if (seat.holder == Seats::Holder::Keys) return ValueOfKeys(seat.keySet, action);
    if (seat.holder != Seats::Holder::Gamepad) return 0;
    return ValueOn(playerBindings_[player][action], false, PadSet().set(seat.gamepad), 0);
}

float InputMapper::ValueOf(size_t action) const {
    PadSet unseated;
    for (size_t pad = 0; pad < kMaxGamepads; pad++) unseated[pad] = !seats.OfGamepad(pad);
    float strongest = ValueOn(bindings_[action], true, unseated, fingers.ValueOf(action));
    for (size_t i = 0; i < playerBindings_.size(); i++) {
        for (const float value : {ValueOfKeys(i, action), ValueOfPlayer(i, action)}) {
            if (std::abs(value) > std::abs(strongest)) strongest = value;
        }
    }
    return strongest;
}

void InputMapper::UpdatePlayers() {
    for (size_t i = 0; i < playerBindings_.size(); i++) {
        const Seats::Seat& seat = seats.All()[i];
        PlayerInput& player = frame_.players[i];
        player.present = seat.holder != Seats::Holder::Nobody;
        if (!player.present) player = {};
        player.keySet = static_cast<int8_t>(seat.keySet == i ? -1 : static_cast<int>(seat.keySet));
        player.unplugged = seat.holder == Seats::Holder::MissingGamepad;
        if (seat.holder == Seats::Holder::Keys)
            player.device = seat.keySet == 0 ? firstKeysDevice_ : InputDevice::Keyboard;
        if (seat.holder == Seats::Holder::Gamepad) {
            player.device = InputDevice::Gamepad;
            player.gamepadKind = gamepads_[seat.gamepad].kind;
        }
        for (size_t action = 0; action < bindings_.size(); action++) player.Set(action, ValueOfPlayer(i, action));
    }
}

void InputMapper::UpdateActions() {
    UpdatePlayers();
    for (size_t i = 0; i < kMaxActions; i++) frame_.Set(i, i < bindings_.size() ? ValueOf(i) : 0);
}

bool InputMapper::KeyPressed(std::string_view key, Modifiers modifiers) const {
    return std::ranges::count(pressedKeys_, std::pair(FindInput(InputKind::Key, key), modifiers)) > 0;
}

InputMapper::Keys InputMapper::BoundKeys() const {
    Keys keys;
    for (const Binding& binding : bindings_) keys |= binding.keys | binding.negativeKeys;
    for (const std::vector<Binding>& own : playerBindings_) {
        for (const Binding& binding : own) keys |= binding.keys | binding.negativeKeys;
    }
    return keys;
}

Modifiers InputMapper::HeldModifiers() const {
    return {KeyHeld("LControl") || KeyHeld("RControl"), KeyHeld("LShift") || KeyHeld("RShift"),
            KeyHeld("LAlt") || KeyHeld("RAlt")};
}

} // namespace pinion
