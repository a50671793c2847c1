#include "world/input.h"

#include "core/reserve.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "world/world.h"

#include <tuple>

namespace pinion {
namespace {

size_t UseAction(const World& world, std::string_view action) {
    const size_t index = FindAction(world.settings.actions, action);
    world.input.used.actions |= uint64_t{1} << index;
    return index;
}

uint64_t ActionBit(const World& world, std::string_view action) { return uint64_t{1} << UseAction(world, action); }

void BeginReaderTurns(const World& world, std::vector<PressReader>& readers) {
    const InputReaders* scripts = world.Provider<InputReaders>();
    std::erase_if(readers,
                  [&](const PressReader& reader) { return scripts == nullptr || !world.Alive(reader.id.node); });
    for (PressReader& reader : readers) reader.BeginTurn(scripts->ReaderIsAwake(reader.id));
}

} // namespace

size_t FindAction(const std::vector<Name>& actions, std::string_view name) {
    for (size_t i = 0; i < actions.size() && !name.empty(); i++) {
        if (EqualsIgnoreCase(actions[i].View(), name)) return i;
    }
    std::vector<std::string_view> names;
    names.reserve(actions.size());
    for (const Name action : actions) {
        // A reload leaves a gap for one that was deleted.
        if (!action.Empty()) names.push_back(action.View());
    }
    Fail("project.xml has no input action '{}'{}", name, DidYouMean(name, names));
}

int FindPlayer(int64_t number, int players) {
    if (number >= 0 && number < players) return players == 1 ? kEveryone : static_cast<int>(number);
    if (players > 1) Fail("there is no player {}: this project's players are 0 to {}", number, players - 1);
    Fail(R"(there is no player {}: this project has only player 0; for more, write <Project Players="{}">)", number,
         kMaxPlayers);
}

int FindOwner(const World& world, int owner) {
    return owner == kEveryone ? kEveryone : FindPlayer(owner, world.settings.players);
}

void CheckOwner(const World& world, int owner, SourcePosition position, Diagnostics& diagnostics) {
    try {
        FindOwner(world, owner);
    } catch (const Error& error) {
        diagnostics.Error(position, error.what());
    }
}

float Input::AxisOf(const World& world, int player, std::string_view action) const {
    return ActionsOf(player).values[UseAction(world, action)];
}

bool Input::PressedBy(const World& world, int player, std::string_view action) const {
    return (Stream(player).Pressed() & ActionBit(world, action)) != 0;
}

bool Input::ReleasedBy(const World& world, int player, std::string_view action) const {
    return (Stream(player).Released() & ActionBit(world, action)) != 0;
}

PressReader* Input::Reader(const World& world, int player) {
    const InputReaders* scripts = world.Provider<InputReaders>();
    const PressReader wanted{scripts != nullptr ? scripts->CurrentReader() : ReaderId{}, static_cast<int16_t>(player)};
    if (!wanted.id.node) return nullptr;
    std::vector<PressReader>& readers = inStep ? stepReaders : frameReaders;
    ReserveAmply(readers, std::max<size_t>(readers.size() + 1, 32));
    const auto order = [](const PressReader& of) {
        return std::tuple(of.id.node.index, of.id.node.generation, of.id.slot, of.player);
    };
    const auto place = std::ranges::lower_bound(readers, order(wanted), {}, order);
    return &*(place != readers.end() && order(*place) == order(wanted) ? place : readers.insert(place, wanted));
}

void Input::EndReaderTurns(const World& world, std::vector<PressReader>& readers) const {
    const InputReaders* scripts = world.Provider<InputReaders>();
    for (PressReader& reader : readers) reader.EndTurn(Stream(reader.player), scripts->ReaderIsAwake(reader.id));
}

bool Input::ScriptSeesPress(const World& world, int player, std::string_view action) {
    PressReader* reader = Reader(world, player);
    return reader != nullptr ? reader->Pressed(Stream(player), ActionBit(world, action))
                             : PressedBy(world, player, action);
}

bool Input::ScriptSeesRelease(const World& world, int player, std::string_view action) {
    PressReader* reader = Reader(world, player);
    return reader != nullptr ? reader->Released(Stream(player), ActionBit(world, action))
                             : ReleasedBy(world, player, action);
}

Vec2 Input::VectorOf(const World& world, int player, std::string_view xAxis, std::string_view yAxis) const {
    return LimitLength({AxisOf(world, player, xAxis), AxisOf(world, player, yAxis)}, 1);
}

// What is consumed for everyone is gone for each player, and a player's press is gone from plain `input` too.
void Input::ConsumeOf(const World& world, int player, std::string_view action) {
    const size_t index = FindAction(world.settings.actions, action);
    const auto consume = [index](ActionState& actions) {
        actions.frames.Consume(index);
        actions.steps.Consume(index);
    };
    if (player == kEveryone || (Stream(player).pressed >> index & 1U) != 0) consume(all);
    for (size_t i = 0; i < players.size(); i++) {
        if (player == kEveryone || static_cast<size_t>(player) == i) consume(players[i].actions);
    }
}

bool Input::HasJoined(int player) const {
    if (player == kEveryone) return true;
    return players.empty() ? player == 0 : player >= 0 && player < PlayerCount() && Player(player).joined;
}

void Input::Leave(World& world, int player) {
    if (player == kEveryone || !Player(player).joined) return;
    PlayerState& state = players[static_cast<size_t>(player)];
    state.joined = false;
    state.left = true;
    world.Emit(PlayerLeft, {}, player);
}

Vec2 Input::MouseOf(int player) const {
    return Read(InputUse::kMouse,
                player != kEveryone && Player(player).ownPointer ? Player(player).mouse : MouseScreen);
}

InputDevice Input::DeviceOf(int player) const {
    return Read(InputUse::kLastDevice, player == kEveryone ? lastDevice : Player(player).device);
}

GamepadKind Input::GamepadKindOf(int player) const {
    return Read(InputUse::kGamepadKind, player == kEveryone ? gamepadKind : Player(player).gamepadKind);
}

Name Input::GamepadButtonOf(int player) const {
    return Read(InputUse::kLastGamepadButton,
                player == kEveryone ? LastGamepadButton : Player(player).lastGamepadButton);
}

void Input::RumbleOf(const World& world, int player, Motors motors, float seconds) {
    const auto [low, high] = motors;
    if (!(low >= 0 && high >= 0)) Fail("input.Rumble: a strength must be at least 0, not {}", low >= 0 ? high : low);
    if (!(seconds >= 0)) Fail("input.Rumble: seconds must be at least 0, not {}", seconds);
    if (world.mode == PlayMode::Live) rumble.Add({std::min(low, 1.F), std::min(high, 1.F)}, seconds, player);
}

void Input::StopRumbleOf(const World& world, int player) {
    if (world.mode == PlayMode::Live) rumble.Stop(player);
}

void Input::SetPlayerCount(int count) {
    players.assign(count > 1 ? static_cast<size_t>(count) : 0, {});
    for (size_t i = 0; i < players.size(); i++) players[i].keySet = static_cast<int8_t>(i);
}

bool Input::BeginPlayersFrame(World& world, int player, const PlayerInput& given) {
    static const PlayerInput nobody;
    PlayerState& state = players[static_cast<size_t>(player)];
    const PlayerInput& seat = given.present ? given : nobody;
    const bool wasJoined = state.joined;
    state.present = seat.present;
    state.joined = seat.present && (wasJoined || (Joining && (!state.left || seat.pressed != 0)));
    state.left = state.left && seat.present && !state.joined;
    // Whichever action brought them back, a replay needs it.
    if (state.joined && !wasJoined) used.actions |= seat.pressed;
    state.unplugged = seat.unplugged;
    state.ownPointer = seat.ownPointer;
    state.device = seat.device;
    state.gamepadKind = seat.gamepadKind;
    state.keySet = given.keySet >= 0 && given.keySet < PlayerCount() ? given.keySet : static_cast<int8_t>(player);
    state.mouse = seat.mouse;
    const PlayerInput& counted = state.joined ? seat : nobody;
    state.lastGamepadButton = counted.lastGamepadButton;
    state.actions.BeginFrame(counted.values, counted.pressed, world.time.Paused);
    if (state.joined != wasJoined) world.Emit(state.joined ? PlayerJoined : PlayerLeft, {}, player);
    return state.joined != wasJoined;
}

bool Input::BeginFrame(World& world, const FrameInput& frame) {
    used = {};
    // A Scale of 0 is a hit-stop and no pause: its presses wait for the next step.
    all.BeginFrame(frame.values, frame.pressed, world.time.Paused);
    MouseScreen = frame.mouse;
    if (frame.screenSize != Vec2{}) ScreenSize = frame.screenSize;
    Wheel = frame.wheel;
    Gamepads = frame.gamepads;
    LastKey = frame.lastKey;
    LastGamepadButton = frame.lastGamepadButton;
    Focused = frame.focused;
    lastDevice = frame.lastDevice;
    gamepadKind = frame.gamepadKind;
    typed = frame.typed;
    bool changed = false;
    for (size_t i = 0; i < players.size(); i++)
        changed = BeginPlayersFrame(world, static_cast<int>(i), frame.players[i]) || changed;
    return changed;
}

// A frame's input does not say which key pressed which action, so all that went down in this frame is taken.
void Input::TakePresses(bool fromUpdateToo, int player, unsigned spared) {
    all.Take(ActionsOf(player).arrived, fromUpdateToo);
    for (size_t i = 0; i < players.size(); i++) {
        if (player == kEveryone ? (spared >> i & 1U) != 0 : static_cast<size_t>(player) != i) continue;
        players[i].actions.Take(players[i].actions.arrived, fromUpdateToo);
        if (fromUpdateToo) players[i].lastGamepadButton = {};
    }
    if (fromUpdateToo) LastKey = LastGamepadButton = {};
}

void Input::HandOut(const World& world) {
    all.HandOut();
    for (PlayerState& player : players) player.actions.HandOut();
    BeginReaderTurns(world, frameReaders);
}

void Input::BeginStep(const World& world) {
    inStep = true;
    all.steps.Advance();
    for (PlayerState& player : players) player.actions.steps.Advance();
    BeginReaderTurns(world, stepReaders);
}

void Input::EndStep(const World& world) {
    EndReaderTurns(world, stepReaders);
    // The whole step has seen them, so it is too late to consume them.
    all.steps.pressed = all.steps.released = 0;
    for (PlayerState& player : players) player.actions.steps.pressed = player.actions.steps.released = 0;
    inStep = false;
}

void Input::EndFrame(const World& world) {
    EndReaderTurns(world, frameReaders);
    if (world.mode == PlayMode::Live) rumble.EndFrame(world.time.RealDelta, world.time.Paused);
}

void Input::Describe(Describer<Input>& d) {
    d.Named("input", "The actions of project.xml, the mouse and gamepads.");
    d.Method<&Input::Axis>("Axis", "action", "From -1 to 1 for an axis; 0 or 1 for a button.");
    d.Method<&Input::Held>("Held", "action", "Whether it is down now.");
    d.Method<&Input::PressedForScript>("Pressed", "action", "True in one FixedUpdate and one Update for each press.");
    d.Method<&Input::ReleasedForScript>("Released", "action",
                                        "True in one FixedUpdate and one Update when a press ends.");
    d.Method<&Input::Vector>("Vector", "xAxis, yAxis", "Two axes as a direction of length at most 1.");
    d.Method<&Input::Consume>("Consume", "action",
                              "Hides the current press, and its release, from all code that has not seen it yet.");
    d.Method<&Input::Rumble>("Rumble", "strength, seconds = 0.2",
                             "Shakes the pad in use, or every player's, with a strength from 0 to 1.");
    d.Method<&Input::RumbleMotors>("Rumble", "low, high, seconds",
                                   "The same for each motor: the low one thuds, and the high one buzzes.");
    d.Method<&Input::StopRumble>("StopRumble", "", "Ends every rumble.");
    d.Computed<&Input::ReadMouse>("MouseScreen", "The pointer, in pixels from the top left of the visible area.");
    d.Computed<&Input::MouseWorld>("MouseWorld", "The pointer, in the world.");
    d.ReadOnly("ScreenSize", &Input::ScreenSize, "The visible area, in pixels.");
    d.Computed<&Input::ReadWheel>("Wheel", "How far the mouse wheel turned in this frame; up is positive.");
    d.Computed<&Input::ReadGamepads>("Gamepads", "How many are connected.");
    d.Computed<&Input::ReadLastKey>("LastKey", "The key or mouse button that went down in this frame, or empty.");
    d.Computed<&Input::ReadLastGamepadButton>("LastGamepadButton",
                                              "The gamepad button that went down in this frame, or empty.");
    d.Computed<&Input::LastDeviceName>("LastDevice",
                                       R"(What the player used last: "Keyboard", "Mouse", "Gamepad" or "Touch".)");
    d.Computed<&Input::GamepadKindName>("GamepadKind", R"(Of the pad used last: "Xbox", "PlayStation" or "Nintendo".)");
    d.Computed<&Input::ReadFocused>("Focused", "False while the player is in another window.");
    d.Computed<&Input::PlayerCount>("Players", "How many can play: the `Players` of project.xml.");
    d.Writable("Joining", &Input::Joining, "While true, a press on a device that is nobody's makes a new player.");
    d.Emits(PlayerJoined, "player", "A player has joined.");
    d.Emits(PlayerLeft, "player", "A player has left. One whose pad is unplugged has not.");
    d.OnRestart([](World& world) { world.input.Joining = true; });
    d.Hidden("screenToWorld", &Input::screenToWorld).Cosmetic();
    // Input counts in the hash only by what the game makes of it, so that a replay can leave out the rest.
    d.Hidden("mouse", &Input::MouseScreen).Cosmetic();
    d.Hidden("wheelTurn", &Input::Wheel).Cosmetic();
    d.Hidden("gamepadCount", &Input::Gamepads).Cosmetic();
    d.Hidden("key", &Input::LastKey).Cosmetic();
    d.Hidden("gamepadButton", &Input::LastGamepadButton).Cosmetic();
    d.Hidden("hasFocus", &Input::Focused).Cosmetic();
    d.Hidden("device", &Input::lastDevice).Cosmetic();
    d.Hidden("padKind", &Input::gamepadKind).Cosmetic();
    d.Hidden("all", &Input::all).Cosmetic();
    d.Hidden("each", &Input::players).Cosmetic();
    d.Hidden("frameReaders", &Input::frameReaders).Cosmetic();
    d.Hidden("stepReaders", &Input::stepReaders).Cosmetic();
}

} // namespace pinion
