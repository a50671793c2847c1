#pragma once

#include "anim/clip.h"

namespace pinion {

class AssetLoad;

enum class ParameterKind { Bool, Float, Trigger };
/// As files spell it: `Bool`, `Float` or `Trigger`.
const EnumInfo& DescribeEnum(ParameterKind);

/// Every kind is held as a float. A set trigger holds the seconds for which it will stay set.
struct ControllerParameter {
    Name name;
    ParameterKind kind = ParameterKind::Bool;
    float initial = 0;
    float expires = kLargestNumber;
};

struct Condition {
    enum class Test { Equal, Unequal, Above, Below, AtLeast, AtMost };
    bool HoldsFor(float value) const;

    size_t parameter = 0;
    Test test = Test::Unequal;
    float number = 0;
};

/// Reads conditions such as `Attack and not Grounded and Speed above 2`, or throws an Error.
std::vector<Condition> ParseConditions(std::string_view text, std::span<const ControllerParameter> parameters);

struct Transition {
    size_t to = 0;
    std::vector<Condition> conditions;
    /// In lengths of the clip that is playing; 0 for none.
    double exitTime = 0;
    Ticks fade = 0;
    /// Whether it may lead to the state that it is taken from.
    bool reenters = true;
};

struct ControllerState {
    Name name;
    /// Never null.
    std::shared_ptr<const Clip> clip;
    bool loop = false;
    double speed = 1;
    std::vector<Transition> transitions = {};
};

/// Named clips, and the rules for going from one to another.
struct Controller {
    /// Null when there is none.
    const ControllerState* FindState(std::string_view name) const;
    std::vector<std::string_view> StateNames() const;

    /// At least one.
    std::vector<ControllerState> states;
    size_t initial = 0;
    std::vector<ControllerParameter> parameters;
    std::vector<Transition> fromAny;
};

/// Throws an Error with the nearest name.
const ControllerParameter& FindParameter(std::span<const ControllerParameter> parameters, std::string_view name);

/// A controller file; or an Aseprite sheet, whose tags become states.
Controller ReadControllerFile(AssetLoad& load);

} // namespace pinion
