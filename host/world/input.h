#pragma once

#include "reflect/registry.h"
#include "world/frame_input.h"

namespace pinion {

/// The `input` service. A press is seen by one fixed step and by one Update, however many steps a frame has.
struct Input {
    static void Describe(Describer<Input>& d);

    float Axis(const World& world, std::string_view action) const;
    bool Held(const World& world, std::string_view action) const;
    bool Pressed(const World& world, std::string_view action) const;
    bool Released(const World& world, std::string_view action) const;
    Vec2 Vector(const World& world, std::string_view xAxis, std::string_view yAxis) const;
    void Consume(const World& world, std::string_view action);
    Vec2 MouseWorld() const { return screenToWorld.Point(MouseScreen); }

    void BeginFrame(const FrameInput& frame, bool paused);
    void BeginStep();
    void EndSteps() { inStep = false; }

    Vec2 MouseScreen;
    Vec2 ScreenSize;
    float Wheel = 0;
    int Gamepads = 0;
    Name LastKey;
    Name LastGamepadButton;
    /// Kept up to date by the camera.
    Transform screenToWorld;

    std::array<float, kMaxActions> values{};
    uint64_t framePressed = 0;
    uint64_t frameReleased = 0;
    uint64_t stepPressed = 0;
    uint64_t stepReleased = 0;
    /// Not yet seen by a fixed step. Presses are counted, since fast frames can bring two before one step.
    std::array<uint8_t, kMaxActions> waitingPresses{};
    uint64_t waitingReleases = 0;
    bool inStep = false;
};

/// The number of the action with this name, in any letter case. Throws an Error naming the nearest one.
size_t FindAction(const std::vector<Name>& actions, std::string_view name);

} // namespace pinion
