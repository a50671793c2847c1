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

void EndReaderTurns(const World& world, const PressStream& stream, std::vector<PressReader>& readers) {
    const InputReaders* scripts = world.Provider<InputReaders>();
    for (PressReader& reader : readers) reader.EndTurn(stream, scripts->ReaderIsAwake(reader.id));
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

float Input::Axis(const World& world, std::string_view action) const { return values[UseAction(world, action)]; }

bool Input::Held(const World& world, std::string_view action) const { return Axis(world, action) != 0; }

bool Input::Pressed(const World& world, std::string_view action) const {
    return (Stream().Pressed() & ActionBit(world, action)) != 0;
}

bool Input::Released(const World& world, std::string_view action) const {
    return (Stream().Released() & ActionBit(world, action)) != 0;
}

PressReader* Input::Reader(const World& world) {
    const InputReaders* scripts = world.Provider<InputReaders>();
    const ReaderId id = scripts != nullptr ? scripts->CurrentReader() : ReaderId{};
    if (!id.node) return nullptr;
    std::vector<PressReader>& readers = inStep ? stepReaders : frameReaders;
    ReserveAmply(readers, std::max<size_t>(readers.size() + 1, 32));
    const auto order = [](ReaderId of) { return std::tuple(of.node.index, of.node.generation, of.slot); };
    const auto place =
        std::ranges::lower_bound(readers, order(id), {}, [&](const PressReader& reader) { return order(reader.id); });
    return &*(place != readers.end() && place->id == id ? place : readers.insert(place, PressReader{.id = id}));
}

bool Input::PressedForScript(const World& world, std::string_view action) {
    PressReader* reader = Reader(world);
    return reader != nullptr ? reader->Pressed(Stream(), ActionBit(world, action)) : Pressed(world, action);
}

bool Input::ReleasedForScript(const World& world, std::string_view action) {
    PressReader* reader = Reader(world);
    return reader != nullptr ? reader->Released(Stream(), ActionBit(world, action)) : Released(world, action);
}

Vec2 Input::Vector(const World& world, std::string_view xAxis, std::string_view yAxis) const {
    return LimitLength({Axis(world, xAxis), Axis(world, yAxis)}, 1);
}

void Input::Consume(const World& world, std::string_view action) {
    const size_t index = FindAction(world.settings.actions, action);
    frames.Consume(index);
    steps.Consume(index);
}

void Input::RumbleMotors(const World& world, float low, float high, float seconds) {
    if (!(low >= 0 && high >= 0)) Fail("input.Rumble: a strength must be at least 0, not {}", low >= 0 ? high : low);
    if (!(seconds >= 0)) Fail("input.Rumble: seconds must be at least 0, not {}", seconds);
    if (world.mode == PlayMode::Live) rumble.Add({std::min(low, 1.F), std::min(high, 1.F)}, seconds);
}

void Input::StopRumble(const World& world) {
    if (world.mode == PlayMode::Live) rumble.Stop();
}

void Input::BeginFrame(const FrameInput& frame, bool paused) {
    used = {};
    values = frame.values;
    arrived = forFrames = frame.pressed;
    forSteps = paused ? 0 : arrived;
    taken &= ~arrived;
    frames.pressed = frames.released = 0;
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
}

// A frame's input does not say which key pressed which action, so all that went down in this frame is taken.
void Input::TakePresses(bool fromUpdateToo) {
    taken |= arrived;
    forSteps = 0;
    if (!fromUpdateToo) return;
    forFrames = 0;
    LastKey = LastGamepadButton = {};
}

void Input::HandOut(const World& world) {
    uint64_t held = 0;
    for (size_t i = 0; i < kMaxActions; i++) {
        if (values[i] != 0) held |= uint64_t{1} << i;
        if ((taken >> i & 1U) != 0) values[i] = 0;
    }
    taken &= held;
    steps.Add(arrived, forSteps, held);
    frames.Add(arrived, forFrames, held);
    frames.Advance();
    BeginReaderTurns(world, frameReaders);
}

void Input::BeginStep(const World& world) {
    inStep = true;
    steps.Advance();
    BeginReaderTurns(world, stepReaders);
}

void Input::EndStep(const World& world) {
    EndReaderTurns(world, steps, stepReaders);
    // The whole step has seen them, so it is too late to consume them.
    steps.pressed = steps.released = 0;
    inStep = false;
}

void Input::EndFrame(const World& world) {
    EndReaderTurns(world, frames, frameReaders);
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
                             "Shakes the pad in use, with a strength from 0 to 1.");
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
    d.Hidden("values", &Input::values).Cosmetic();
    d.Hidden("taken", &Input::taken).Cosmetic();
    d.Hidden("frames", &Input::frames).Cosmetic();
    d.Hidden("steps", &Input::steps).Cosmetic();
    d.Hidden("frameReaders", &Input::frameReaders).Cosmetic();
    d.Hidden("stepReaders", &Input::stepReaders).Cosmetic();
}

} // namespace pinion
