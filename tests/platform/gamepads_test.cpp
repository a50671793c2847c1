#include "platform/input/gamepads.h"

#include <SDL.h>
#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using MotorSpeeds = std::pair<int, int>;

/// One of SDL's, which is plugged in for as long as this lives. Its buttons and axes are in SDL's order.
class VirtualPad {
public:
    explicit VirtualPad(Uint16 vendor = 0, Uint16 product = 0) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.vendor_id = vendor;
        description.product_id = product;
        description.userdata = &speeds;
        description.Rumble = [](void* kept, Uint16 low, Uint16 high) {
            *static_cast<MotorSpeeds*>(kept) = {low, high};
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (joystick_ == nullptr) Fail("no virtual pad: {}", SDL_GetError());
    }
    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); device++) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(device);
        }
        SDL_JoystickClose(joystick_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void Button(int button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0); }
    void Axis(int axis, Sint16 position) { SDL_JoystickSetVirtualAxis(joystick_, axis, position); }

    MotorSpeeds speeds;

private:
    SDL_Joystick* joystick_;
};

class GamepadsTest : public testing::Test {
protected:
    GamepadsTest() {
        mapper.SetBindings({{.name = Name("Jump"), .gamepadButtons = {Name("A")}},
                            {.name = Name("Move"), .isAxis = true, .gamepadAxes = {Name("LeftX"), Name("DPadX")}},
                            {.name = Name("Gas"), .isAxis = true, .gamepadAxes = {Name("RightTrigger")}}});
        // The machine's own pads stay out of it.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000,0x054c/0x0ce6,0x057e/0x2009");
        gamepads = std::make_unique<Gamepads>();
    }

    FrameInput Poll() {
        gamepads->Poll(mapper);
        return mapper.TakeFrame();
    }

    InputMapper mapper;
    std::unique_ptr<Gamepads> gamepads;
};

TEST_F(GamepadsTest, EachButtonHasTheNameOfItsPlace) {
    VirtualPad pad;
    Poll();
    std::string names;
    for (const char* button : {"a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder",
                               "rightshoulder", "dpup", "dpdown", "dpleft", "dpright", "paddle1"}) {
        pad.Button(SDL_GameControllerGetButtonFromString(button), true);
        names.append(Poll().lastGamepadButton.View()).append(" ");
    }
    EXPECT_EQ(names, "A B X Y Back Guide Start LeftStick RightStick LeftShoulder RightShoulder DPadUp DPadDown "
                     "DPadLeft DPadRight  ");
}

TEST_F(GamepadsTest, SticksTriggersAndTheDPadAreAxes) {
    VirtualPad pad;
    Poll();
    EXPECT_EQ(Poll().values[2], 0) << "a trigger at rest";
    pad.Axis(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    pad.Axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    const FrameInput frame = Poll();
    EXPECT_EQ(frame.values[1], -1);
    EXPECT_EQ(frame.values[2], 1);
    pad.Axis(SDL_CONTROLLER_AXIS_LEFTX, 0);
    pad.Button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    EXPECT_EQ(Poll().values[1], 1);
    pad.Button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    EXPECT_EQ(Poll().values[1], 0);
}

TEST_F(GamepadsTest, APadThatIsPulledOutLetsGoAndOneTooManyTakesItsPlace) {
    EXPECT_EQ(Poll().gamepads, 0);
    std::vector<std::unique_ptr<VirtualPad>> pads(InputMapper::kMaxGamepads + 1);
    for (std::unique_ptr<VirtualPad>& pad : pads) pad = std::make_unique<VirtualPad>();
    EXPECT_EQ(Poll().gamepads, 8);
    pads[3]->Button(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_EQ(Poll().pressed, 1);
    pads[3].reset();
    EXPECT_EQ(Poll().released, 1);
    pads.back()->Button(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_EQ(Poll().pressed, 1);
    pads.clear();
    EXPECT_EQ(Poll().gamepads, 0);
}

TEST_F(GamepadsTest, AStickIsStillHeldWhenTheFocusComesBack) {
    VirtualPad pad;
    Poll();
    Poll();
    pad.Axis(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_EQ(Poll().values[1], 1);
    mapper.Add({DeviceEvent::Type::FocusLost});
    pad.Button(SDL_CONTROLLER_BUTTON_A, true);
    const FrameInput away = Poll();
    EXPECT_FALSE(away.focused);
    EXPECT_EQ(away.values, FrameInput().values);
    EXPECT_EQ(away.lastGamepadButton, "");
    EXPECT_EQ(mapper.GamepadInUse(), std::nullopt);
    mapper.Add({DeviceEvent::Type::FocusGained});
    const FrameInput back = Poll();
    EXPECT_EQ(back.values[1], 1);
    EXPECT_EQ(back.pressed, 0) << "that press was for another program";
}

TEST_F(GamepadsTest, ThePadInUseGivesItsKindAndAloneRumbles) {
    VirtualPad sony(0x054C, 0x0CE6);
    VirtualPad nintendo(0x057E, 0x2009);
    EXPECT_EQ(Poll().gamepadKind, GamepadKind::PlayStation);
    gamepads->Rumble(mapper.MotorsOfPads({{1, 0.2F}}));
    EXPECT_EQ(sony.speeds, MotorSpeeds(65535, 13107));
    EXPECT_EQ(nintendo.speeds, MotorSpeeds());
    nintendo.Button(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_EQ(Poll().gamepadKind, GamepadKind::Nintendo);
    gamepads->Rumble(mapper.MotorsOfPads({{0, 1}}));
    EXPECT_EQ(sony.speeds, MotorSpeeds());
    EXPECT_EQ(nintendo.speeds, MotorSpeeds(0, 65535));
}

TEST_F(GamepadsTest, TheMotorsStopAtTheEnd) {
    const Gamepads keepsSdlRunning;
    VirtualPad pad;
    Poll();
    gamepads->Rumble({Motors{1, 1}});
    EXPECT_EQ(pad.speeds, MotorSpeeds(65535, 65535));
    gamepads.reset();
    EXPECT_EQ(pad.speeds, MotorSpeeds());
}

TEST_F(GamepadsTest, TheDatabaseIsBuiltIn) {
    // An Xbox One pad over Bluetooth, whose buttons are not numbered as they are by cable.
    char* mapping = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString("050000005e040000fd02000003090000"));
    ASSERT_NE(mapping, nullptr);
    EXPECT_THAT(mapping, testing::HasSubstr("x:b3,y:b4"));
    SDL_free(mapping);
}

} // namespace
} // namespace pinion::test
