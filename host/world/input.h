#pragma once

#include "reflect/registry.h"
#include "world/press_stream.h"
#include "world/rumble.h"

namespace pinion {

/// What a game has looked at of a frame's input. A replay needs no more than that.
struct InputUse {
    enum Device : uint8_t {
        kMouse = 1,
        kWheel = 2,
        kGamepads = 4,
        kLastKey = 8,
        kLastGamepadButton = 16,
        kFocus = 32,
        kLastDevice = 64,
        kGamepadKind = 128,
    };

    /// One bit for each action.
    uint64_t actions = 0;
    uint8_t devices = 0;
};

/// The `input` service. A press is seen by one fixed step and by one Update, however many steps a frame has, and so
/// is its release.
struct Input {
    static void Describe(Describer<Input>& d);

    float Axis(const World& world, std::string_view action) const;
    bool Held(const World& world, std::string_view action) const;
    bool Pressed(const World& world, std::string_view action) const;
    bool Released(const World& world, std::string_view action) const;
    Vec2 Vector(const World& world, std::string_view xAxis, std::string_view yAxis) const;
    void Consume(const World& world, std::string_view action);
    Vec2 MouseWorld() const { return screenToWorld.Point(ReadMouse()); }
    /// As MouseScreen, and notes the use.
    Vec2 ReadMouse() const { return Read(InputUse::kMouse, MouseScreen); }
    InputDevice ReadLastDevice() const { return Read(InputUse::kLastDevice, lastDevice); }
    float ReadWheel() const { return Read(InputUse::kWheel, Wheel); }
    GamepadKind ReadGamepadKind() const { return Read(InputUse::kGamepadKind, gamepadKind); }

    /// These do nothing in a frame that is played again. They throw an Error for a negative number.
    void Rumble(const World& world, float strength, float seconds) { RumbleMotors(world, strength, strength, seconds); }
    void RumbleMotors(const World& world, float low, float high, float seconds);
    void StopRumble(const World& world);

    /// A frame goes: BeginFrame, the menus, HandOut, any steps, Update, EndFrame.
    void BeginFrame(const FrameInput& frame, bool paused);
    /// For menus: keeps this frame's presses, with their holds and releases, from the fixed steps.
    void TakePresses(bool fromUpdateToo);
    void HandOut(const World& world);
    void BeginStep(const World& world);
    void EndStep(const World& world);
    void EndFrame(const World& world);

    Vec2 MouseScreen;
    Vec2 ScreenSize;
    float Wheel = 0;
    int Gamepads = 0;
    Name LastKey;
    Name LastGamepadButton;
    bool Focused = true;
    InputDevice lastDevice = InputDevice::Keyboard;
    GamepadKind gamepadKind = GamepadKind::Xbox;
    /// As in FrameInput. Menus take it at the start of the frame, so it is no part of the state.
    Name typed;
    /// Kept up to date by the camera.
    Transform screenToWorld;

    std::array<float, kMaxActions> values{};
    /// The actions that went down in this frame, and those of them that Update and the fixed steps are to get.
    uint64_t arrived = 0;
    uint64_t forFrames = 0;
    uint64_t forSteps = 0;
    /// The actions whose press a menu took, and which have not come up since.
    uint64_t taken = 0;
    PressStream frames;
    PressStream steps;
    /// In the order of their nodes' slots.
    std::vector<PressReader> frameReaders;
    std::vector<PressReader> stepReaders;
    bool inStep = false;
    /// In this frame so far. It is no part of the state.
    mutable InputUse used;
    /// Nor is this.
    RumbleMixer rumble;

private:
    template <class T> T Read(InputUse::Device device, T value) const {
        used.devices |= device;
        return value;
    }
    int ReadGamepads() const { return Read(InputUse::kGamepads, Gamepads); }
    Name ReadLastKey() const { return Read(InputUse::kLastKey, LastKey); }
    Name ReadLastGamepadButton() const { return Read(InputUse::kLastGamepadButton, LastGamepadButton); }
    bool ReadFocused() const { return Read(InputUse::kFocus, Focused); }
    std::string_view LastDeviceName() const { return kInputDeviceNames[static_cast<size_t>(ReadLastDevice())]; }
    std::string_view GamepadKindName() const { return kGamepadKindNames[static_cast<size_t>(ReadGamepadKind())]; }
    const PressStream& Stream() const { return inStep ? steps : frames; }
    /// Null outside a script.
    PressReader* Reader(const World& world);
    bool PressedForScript(const World& world, std::string_view action);
    bool ReleasedForScript(const World& world, std::string_view action);
};

/// The number of the action with this name, in any letter case. Throws an Error naming the nearest one.
size_t FindAction(const std::vector<Name>& actions, std::string_view name);

} // namespace pinion
