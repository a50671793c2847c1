#include "view/ui/controls.h"

#include "view/ui/describe_widget.h"
#include "world/world.h"

namespace pinion {

void Button::Press(World& world) const {
    if (!Disabled) world.Emit(Pressed, node);
}

void Button::Describe(Describer<Button>& d) {
    d.Named("Button", "Something to press with the mouse or, in a Menu, with keys or a gamepad.");
    DescribeControl(d);
    d.Method<&Button::Press>("Press", "", "Does what the player's press does.");
    d.Emits(Pressed, "", "The player pressed it.");
}

void Toggle::Press(World& world) {
    if (Disabled) return;
    On = !On;
    world.Emit(Changed, node, On);
}

void Toggle::Describe(Describer<Toggle>& d) {
    d.Named("Toggle", "A switch with a caption.");
    d.Authored("On", &Toggle::On, "Whether it is ticked. Setting it gives no signal.");
    DescribeControl(d);
    d.Method<&Toggle::Press>("Press", "", "Does what the player's press does.");
    d.Emits(Changed, "on", "The player switched it.");
}

Bounds Slider::Track(Vec2 size) const {
    const float margin = std::min(FontSize * 0.75F, size.x / 8);
    const float half = std::max(std::round(FontSize / 8), 1.F);
    return {{Text.empty() ? margin : size.x / 2, size.y / 2 - half}, {size.x - margin, size.y / 2 + half}};
}

void Slider::MoveTo(World& world, float value) {
    // In doubles and in parts of the range, so that three steps of 0.1 give the float that is written 0.3.
    const double range = double{Max} - Min;
    if (Step > 0 && value < Max && range > 0) {
        const double steps = range / Step;
        const double count = std::abs(steps - std::round(steps)) < 1e-4 ? std::round(steps) : steps;
        if (count > 0) value = static_cast<float>(Min + std::round((double{value} - Min) / Step) * range / count);
    }
    value = std::max(std::min(value, Max), Min);
    if (value == Value) return;
    Value = value;
    world.Emit(Changed, node, value);
}

void Slider::Nudge(World& world, float direction) {
    constexpr float kNudgesWithoutStep = 20;
    MoveTo(world, Value + direction * (Step > 0 ? Step : (Max - Min) / kNudgesWithoutStep));
}

void Slider::CheckRange(World& world, SourcePosition position, Diagnostics& diagnostics) const {
    CheckText(world, position, diagnostics);
    if (Min > Max) diagnostics.Error(position, fmt::format("Slider.Min must be at most Max, {}, not {}", Max, Min));
}

void Slider::Describe(Describer<Slider>& d) {
    d.Named("Slider", "A number that the player drags, or changes with left and right.");
    d.Authored("Value", &Slider::Value, "Where the knob is. Setting it gives no signal.");
    d.Authored("Min", &Slider::Min, "The value at the left end.");
    d.Authored("Max", &Slider::Max, "The value at the right end.");
    d.Authored("Step", &Slider::Step, "The player changes it by multiples of this; 0 is smooth.").AtLeast(0);
    DescribeControl(d);
    d.Check<&Slider::CheckRange>();
    d.Emits(Changed, "value", "The player moved it.");
}

} // namespace pinion
