#include "platform/input/gamepads.h"

#include "core/hasher.h"

#include <SDL.h>

#include <utility>

namespace pinion {
namespace {

// In the order of SDL_GameControllerButton. It goes on to paddles and the like, which bindings cannot name.
constexpr auto kSdlButtons =
    std::to_array<std::string_view>({"A", "B", "X", "Y", "Back", "Guide", "Start", "LeftStick", "RightStick",
                                     "LeftShoulder", "RightShoulder", "DPadUp", "DPadDown", "DPadLeft", "DPadRight"});
static_assert(kSdlButtons.size() == SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);
static_assert(kGamepadAxisNames[SDL_CONTROLLER_AXIS_RIGHTX] == "RightX");
static_assert(kGamepadAxisNames[SDL_CONTROLLER_AXIS_TRIGGERRIGHT] == "RightTrigger");

constexpr Uint32 kRumbleMilliseconds = 500;

GamepadKind KindOfController(SDL_GameController* controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return GamepadKind::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return GamepadKind::Nintendo;
    default: return GamepadKind::Xbox;
    }
}

// Its model, and its serial number if it tells one. SDL's own id is new each time that it is plugged in.
uint64_t IdentityOfController(SDL_GameController* controller) {
    const char* serial = SDL_GameControllerGetSerial(controller);
    const uint64_t model =
        uint64_t{SDL_GameControllerGetVendor(controller)} << 16U | SDL_GameControllerGetProduct(controller);
    return model ^ HashText(serial != nullptr ? serial : "");
}

DeviceEvent SdlAxisEvent(size_t gamepad, size_t axis, Sint16 position) {
    const float value = std::max(static_cast<float>(position) / SDL_JOYSTICK_AXIS_MAX, -1.F);
    return {DeviceEvent::Type::GamepadAxis, axis, value, gamepad};
}

Uint16 MotorSpeed(float level) { return static_cast<Uint16>(std::lrint(std::clamp(level, 0.F, 1.F) * UINT16_MAX)); }

} // namespace

struct Gamepads::Devices {
    /// Those that SDL has and we have not, while there is room. One more than the limit waits for another to go.
    void OpenNewPads(InputMapper& mapper) {
        for (int device = 0; device < SDL_NumJoysticks(); device++) {
            const auto vacant = std::ranges::find(pads, nullptr);
            if (vacant == pads.end()) return;
            if (SlotOf(SDL_JoystickGetDeviceInstanceID(device)) || SDL_IsGameController(device) == SDL_FALSE) continue;
            *vacant = SDL_GameControllerOpen(device);
            if (*vacant == nullptr) continue;
            mapper.Add({DeviceEvent::Type::GamepadAdded,
                        static_cast<size_t>(KindOfController(*vacant)),
                        0,
                        static_cast<size_t>(vacant - pads.begin()),
                        {},
                        IdentityOfController(*vacant)});
        }
    }

    std::optional<size_t> SlotOf(SDL_JoystickID id) const {
        for (size_t slot = 0; slot < pads.size(); slot++) {
            if (pads[slot] != nullptr && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pads[slot])) == id)
                return slot;
        }
        return {};
    }

    void Handle(const SDL_Event& event, InputMapper& mapper) {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: listChanged = true; break;
        case SDL_CONTROLLERDEVICEREMOVED:
            if (const std::optional<size_t> slot = SlotOf(event.cdevice.which)) {
                SDL_GameControllerClose(std::exchange(pads[*slot], nullptr));
                mapper.Add({DeviceEvent::Type::GamepadGone, 0, 0, *slot});
                listChanged = true;
            }
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const std::optional<size_t> slot = SlotOf(event.cbutton.which);
                slot && event.cbutton.button < kSdlButtons.size()) {
                mapper.Add({DeviceEvent::Type::GamepadButton,
                            FindInput(InputKind::GamepadButton, kSdlButtons[event.cbutton.button]),
                            event.cbutton.state == SDL_PRESSED ? 1.F : 0.F, *slot});
            }
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (const std::optional<size_t> slot = SlotOf(event.caxis.which))
                mapper.Add(SdlAxisEvent(*slot, event.caxis.axis, event.caxis.value));
            break;
        default: break;
        }
    }

    std::array<SDL_GameController*, InputMapper::kMaxGamepads> pads{};
    bool started = false;
    bool listChanged = true;
};

Gamepads::Gamepads() : devices_(std::make_unique<Devices>()) {
    // The window is not SDL's, so the mapper minds the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // By place, so that A is the lowest button on Nintendo's pads too.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    devices_->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
    if (!devices_->started) return;
    Rumble({});
    for (SDL_GameController* pad : devices_->pads) {
        if (pad != nullptr) SDL_GameControllerClose(pad);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (SDL_WasInit(0) == 0) SDL_Quit();
}

void Gamepads::Poll(InputMapper& mapper) {
    if (!devices_->started) return;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices_->Handle(event, mapper);
    if (std::exchange(devices_->listChanged, false)) devices_->OpenNewPads(mapper);
}

void Gamepads::Rumble(const InputMapper::PadMotors& motors) {
    for (size_t slot = 0; slot < devices_->pads.size(); slot++) {
        const Motors own = motors[slot];
        // SDL speaks to the pad only when this changes. A pad with no motors refuses it.
        if (SDL_GameController* pad = devices_->pads[slot])
            SDL_GameControllerRumble(pad, MotorSpeed(own.low), MotorSpeed(own.high), kRumbleMilliseconds);
    }
}

} // namespace pinion
