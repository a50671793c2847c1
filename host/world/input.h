#pragma once

#include "reflect/registry.h"
#include "world/action_state.h"
#include "world/rumble.h"

#include <algorithm>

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

/// A player of a project that has several.
struct PlayerState {
    ActionState actions;
    Vec2 mouse;
    Name lastGamepadButton;
    /// These are as in PlayerInput, except that `keySet` is never -1.
    bool present = false;
    bool unplugged = false;
    bool ownPointer = false;
    InputDevice device = InputDevice::Keyboard;
    GamepadKind gamepadKind = GamepadKind::Xbox;
    int8_t keySet = 0;
    /// Only then do their actions count.
    bool joined = false;
    /// The game has sent them away. Their device is to be freed, and it takes a new press to join again.
    bool left = false;
};

/// The `input` service. A press is seen by one fixed step and by one Update, however many steps a frame has, and so
/// is its release. A parameter `player` is what FindPlayer gave, or kEveryone.
struct Input {
    static void Describe(Describer<Input>& d);
    static constexpr Signal<int> PlayerJoined{{"PlayerJoined"}};
    static constexpr Signal<int> PlayerLeft{{"PlayerLeft"}};

    float Axis(const World& world, std::string_view action) const { return AxisOf(world, kEveryone, action); }
    bool Held(const World& world, std::string_view action) const { return Axis(world, action) != 0; }
    bool Pressed(const World& world, std::string_view action) const { return PressedBy(world, kEveryone, action); }
    bool Released(const World& world, std::string_view action) const { return ReleasedBy(world, kEveryone, action); }
    Vec2 Vector(const World& world, std::string_view xAxis, std::string_view yAxis) const {
        return VectorOf(world, kEveryone, xAxis, yAxis);
    }
    void Consume(const World& world, std::string_view action) { ConsumeOf(world, kEveryone, action); }

    float AxisOf(const World& world, int player, std::string_view action) const;
    bool PressedBy(const World& world, int player, std::string_view action) const;
    bool ReleasedBy(const World& world, int player, std::string_view action) const;
    Vec2 VectorOf(const World& world, int player, std::string_view xAxis, std::string_view yAxis) const;
    void ConsumeOf(const World& world, int player, std::string_view action);
    /// As the script that is running is to see them.
    bool ScriptSeesPress(const World& world, int player, std::string_view action);
    bool ScriptSeesRelease(const World& world, int player, std::string_view action);

    const ActionState& ActionsOf(int player) const { return player == kEveryone ? all : Player(player).actions; }
    /// Not for kEveryone.
    const PlayerState& Player(int player) const { return players[static_cast<size_t>(player)]; }
    /// Takes any number. In a project of one player, that one has always joined.
    bool HasJoined(int player) const;
    void Leave(World& world, int player);
    /// These note the use.
    Vec2 MouseOf(int player) const;
    InputDevice DeviceOf(int player) const;
    GamepadKind GamepadKindOf(int player) const;
    Name GamepadButtonOf(int player) const;

    Vec2 MouseWorld() const { return screenToWorld.Point(ReadMouse()); }
    /// As MouseScreen, and notes the use.
    Vec2 ReadMouse() const { return Read(InputUse::kMouse, MouseScreen); }
    InputDevice ReadLastDevice() const { return Read(InputUse::kLastDevice, lastDevice); }
    float ReadWheel() const { return Read(InputUse::kWheel, Wheel); }
    GamepadKind ReadGamepadKind() const { return Read(InputUse::kGamepadKind, gamepadKind); }

    /// These do nothing in a frame that is played again. They throw an Error for a negative number.
    void Rumble(const World& world, float strength, float seconds) { RumbleMotors(world, strength, strength, seconds); }
    void RumbleMotors(const World& world, float low, float high, float seconds) {
        RumbleOf(world, kEveryone, {low, high}, seconds);
    }
    void StopRumble(const World& world) { StopRumbleOf(world, kEveryone); }
    void RumbleOf(const World& world, int player, Motors motors, float seconds);
    void StopRumbleOf(const World& world, int player);

    /// Before the first frame.
    void SetPlayerCount(int count);
    /// A frame goes: BeginFrame, the menus, HandOut, any steps, Update, EndFrame.
    /// True if a player has joined or left, which it signals.
    bool BeginFrame(World& world, const FrameInput& frame);
    /// For menus: keeps this frame's presses, with their holds and releases, from the fixed steps. With kEveryone,
    /// the players who have a bit in `spared` keep theirs.
    void TakePresses(bool fromUpdateToo, int player = kEveryone, unsigned spared = 0);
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

    bool Joining = true;

    ActionState all;
    /// Empty in a project of one player.
    std::vector<PlayerState> players;
    /// In the order of their nodes' slots.
    std::vector<PressReader> frameReaders;
    std::vector<PressReader> stepReaders;
    bool inStep = false;
    /// In this frame so far. It is no part of the state.
    mutable InputUse used;
    /// Nor is this.
    RumbleMixer rumble;
    /// Nor this: the only player who is at this machine, whose cameras are shown and whose rumble is felt.
    int localPlayer = kEveryone;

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
    int PlayerCount() const { return std::max(static_cast<int>(players.size()), 1); }
    const PressStream& Stream(int player) const { return inStep ? ActionsOf(player).steps : ActionsOf(player).frames; }
    /// Null outside a script.
    PressReader* Reader(const World& world, int player);
    void EndReaderTurns(const World& world, std::vector<PressReader>& readers) const;
    bool PressedForScript(const World& world, std::string_view action) {
        return ScriptSeesPress(world, kEveryone, action);
    }
    bool ReleasedForScript(const World& world, std::string_view action) {
        return ScriptSeesRelease(world, kEveryone, action);
    }
    bool BeginPlayersFrame(World& world, int player, const PlayerInput& given);
};

/// The number of the action with this name, in any letter case. Throws an Error naming the nearest one.
size_t FindAction(const std::vector<Name>& actions, std::string_view name);
/// The player of this number in a project of so many. The only player of a project is kEveryone. Throws an Error if
/// there is no such player.
int FindPlayer(int64_t number, int players);
/// The same for a component's `Player`, which may be kEveryone.
int FindOwner(const World& world, int owner);
/// Reports such a `Player` that is not one of the project's.
void CheckOwner(const World& world, int owner, SourcePosition position, Diagnostics& diagnostics);

} // namespace pinion
