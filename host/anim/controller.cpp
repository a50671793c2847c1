#include "anim/controller.h"

#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr std::string_view kConditionSigns = "<>=!&";

// XML does not allow `<` in an attribute, hence the words.
constexpr std::array<std::pair<std::string_view, Condition::Test>, 8> kConditionTests = {{
    {"==", Condition::Test::Equal},
    {"!=", Condition::Test::Unequal},
    {">", Condition::Test::Above},
    {"above", Condition::Test::Above},
    {"<", Condition::Test::Below},
    {"below", Condition::Test::Below},
    {">=", Condition::Test::AtLeast},
    {"<=", Condition::Test::AtMost},
}};

// A run of signs, or a run of anything else but spaces.
std::string_view TakeConditionToken(std::string_view& text) {
    text = Trim(text);
    const auto isSign = [](char c) { return kConditionSigns.find(c) != std::string_view::npos; };
    size_t length = 0;
    while (length < text.size() && !IsSpace(text[length]) && isSign(text[length]) == isSign(text[0])) length++;
    const std::string_view token = text.substr(0, length);
    text.remove_prefix(length);
    return token;
}

Condition TakeCondition(std::string_view& text, std::span<const ControllerParameter> parameters) {
    std::string_view name = TakeConditionToken(text);
    const bool negated = name == "!" || EqualsIgnoreCase(name, "not");
    if (negated) name = TakeConditionToken(text);
    const ControllerParameter& parameter = FindParameter(parameters, name);
    const auto index = static_cast<size_t>(&parameter - parameters.data());
    if (parameter.kind != ParameterKind::Float) {
        return {index, negated ? Condition::Test::Equal : Condition::Test::Unequal, 0};
    }
    const std::string_view sign = TakeConditionToken(text);
    for (const auto& [spelling, test] : kConditionTests) {
        if (!negated && EqualsIgnoreCase(sign, spelling)) return {index, test, ParseFloat(TakeConditionToken(text))};
    }
    Fail("'{0}' is a Float, so compare it, as in '{0} above 1' or '{0} below 1'", name);
}

} // namespace

const EnumInfo& DescribeEnum(ParameterKind) {
    static const EnumInfo info{"ParameterKind", {"Bool", "Float", "Trigger"}};
    return info;
}

bool Condition::HoldsFor(float value) const {
    switch (test) {
    case Test::Equal: return value == number;
    case Test::Unequal: return value != number;
    case Test::Above: return value > number;
    case Test::Below: return value < number;
    case Test::AtLeast: return value >= number;
    default: return value <= number;
    }
}

std::vector<Condition> ParseConditions(std::string_view text, std::span<const ControllerParameter> parameters) {
    std::vector<Condition> conditions;
    for (;;) {
        conditions.push_back(TakeCondition(text, parameters));
        const std::string_view joiner = TakeConditionToken(text);
        if (joiner.empty()) return conditions;
        if (EqualsIgnoreCase(joiner, "or")) Fail("for 'or', write a second <Transition>");
        if (!EqualsIgnoreCase(joiner, "and") && joiner != "&&") Fail("'and' must come here, not '{}'", joiner);
    }
}

const ControllerParameter& FindParameter(std::span<const ControllerParameter> parameters, std::string_view name) {
    for (const ControllerParameter& parameter : parameters) {
        if (parameter.name == name) return parameter;
    }
    std::vector<std::string_view> names;
    for (const ControllerParameter& parameter : parameters) names.push_back(parameter.name.View());
    Fail("the controller has no parameter '{}'{}", name, DidYouMean(name, names));
}

const ControllerState* Controller::FindState(std::string_view name) const {
    const auto found =
        std::ranges::find_if(states, [name](const ControllerState& state) { return state.name == name; });
    return found != states.end() ? &*found : nullptr;
}

std::vector<std::string_view> Controller::StateNames() const {
    std::vector<std::string_view> names;
    for (const ControllerState& state : states) names.push_back(state.name.View());
    return names;
}

} // namespace pinion
