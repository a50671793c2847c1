#include "world/input.h"

#include "core/text.h"
#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {
namespace {

uint64_t ActionBit(const World& world, std::string_view action) {
    return uint64_t{1} << FindAction(world.settings.actions, action);
}

} // namespace

size_t FindAction(const std::vector<Name>& actions, std::string_view name) {
    for (size_t i = 0; i < actions.size(); i++) {
        if (EqualsIgnoreCase(actions[i].View(), name)) return i;
    }
    std::vector<std::string_view> names;
    names.reserve(actions.size());
    for (const Name action : actions) names.push_back(action.View());
    Fail("project.xml has no input action '{}'{}", name, DidYouMean(name, names));
}

float Input::Axis(const World& world, std::string_view action) const {
    return values[FindAction(world.settings.actions, action)];
}

bool Input::Held(const World& world, std::string_view action) const { return Axis(world, action) != 0; }

bool Input::Pressed(const World& world, std::string_view action) const {
    return ((inStep ? stepPressed : framePressed) & ActionBit(world, action)) != 0;
}

bool Input::Released(const World& world, std::string_view action) const {
    return ((inStep ? stepReleased : frameReleased) & ActionBit(world, action)) != 0;
}

Vec2 Input::Vector(const World& world, std::string_view xAxis, std::string_view yAxis) const {
    return LimitLength({Axis(world, xAxis), Axis(world, yAxis)}, 1);
}

void Input::Consume(const World& world, std::string_view action) {
    const size_t index = FindAction(world.settings.actions, action);
    framePressed &= ~(uint64_t{1} << index);
    stepPressed &= ~(uint64_t{1} << index);
    waitingPresses[index] = 0;
}

void Input::BeginFrame(const FrameInput& frame, bool paused) {
    values = frame.values;
    framePressed = frame.pressed;
    frameReleased = frame.released;
    waitingReleases |= frame.released;
    for (size_t i = 0; i < kMaxActions && !paused; i++) {
        if ((frame.pressed >> i & 1U) != 0 && waitingPresses[i] < UINT8_MAX) waitingPresses[i]++;
    }
    MouseScreen = frame.mouse;
    if (frame.screenSize != Vec2{}) ScreenSize = frame.screenSize;
    Wheel = frame.wheel;
    Gamepads = frame.gamepads;
    LastKey = frame.lastKey;
    LastGamepadButton = frame.lastGamepadButton;
}

void Input::BeginStep() {
    inStep = true;
    stepPressed = 0;
    for (size_t i = 0; i < kMaxActions; i++) {
        if (waitingPresses[i] == 0) continue;
        waitingPresses[i]--;
        stepPressed |= uint64_t{1} << i;
    }
    stepReleased = std::exchange(waitingReleases, 0);
}

void Input::Describe(Describer<Input>& d) {
    d.Named("input", "The actions of project.xml, the mouse and gamepads.");
    d.Method<&Input::Axis>("Axis", "action", "From -1 to 1 for an axis; 0 or 1 for a button.");
    d.Method<&Input::Held>("Held", "action", "Whether it is down now.");
    d.Method<&Input::Pressed>("Pressed", "action", "True in one FixedUpdate and one Update for each press.");
    d.Method<&Input::Released>("Released", "action", "True in one FixedUpdate and one Update for each release.");
    d.Method<&Input::Vector>("Vector", "xAxis, yAxis", "Two axes as a direction of length at most 1.");
    d.Method<&Input::Consume>("Consume", "action", "Hides the current press from all code that has not seen it yet.");
    d.ReadOnly("MouseScreen", &Input::MouseScreen, "The pointer, in pixels from the top left of the visible area.");
    d.Computed<&Input::MouseWorld>("MouseWorld", "The pointer, in the world.");
    d.ReadOnly("ScreenSize", &Input::ScreenSize, "The visible area, in pixels.");
    d.ReadOnly("Wheel", &Input::Wheel, "How far the mouse wheel turned in this frame; up is positive.");
    d.ReadOnly("Gamepads", &Input::Gamepads, "How many are connected.");
    d.ReadOnly("LastKey", &Input::LastKey, "The key or mouse button that went down in this frame, or empty.");
    d.ReadOnly("LastGamepadButton", &Input::LastGamepadButton,
               "The gamepad button that went down in this frame, or empty.");
    d.Hidden("screenToWorld", &Input::screenToWorld).Cosmetic();
    d.Hidden("values", &Input::values);
    d.Hidden("framePressed", &Input::framePressed);
    d.Hidden("frameReleased", &Input::frameReleased);
    d.Hidden("waitingPresses", &Input::waitingPresses);
    d.Hidden("waitingReleases", &Input::waitingReleases);
}

} // namespace pinion
