#include "core/parse.h"
#include "core/text.h"
#include "editor/model/clip/controller_document.h"
#include "editor/model/files/text_splices.h"
#include "editor/model/scene/scene_edit.h"

// A ControllerDocument's commands for transitions, and for the parameters that they test.
namespace pinion::editor {
namespace {

std::string FormatConditions(const std::vector<Condition>& conditions,
                             const std::vector<ControllerParameter>& parameters) {
    std::string text;
    for (const Condition& condition : conditions) {
        if (condition.parameter >= parameters.size()) Fail("that parameter is no longer in the controller");
        const ControllerParameter& parameter = parameters[condition.parameter];
        const bool compares = parameter.kind == ParameterKind::Float;
        if (!text.empty()) text += " and ";
        if (!compares && condition.test == Condition::Test::Equal) text += "not ";
        text += parameter.name.View();
        if (compares)
            text += fmt::format(" {} {}", kConditionTestWords[static_cast<size_t>(condition.test)],
                                FormatFloat(condition.number));
    }
    return text;
}

bool TestsParameter(const XmlElement& transition, const std::vector<ControllerParameter>& parameters,
                    std::string_view name) {
    return std::ranges::any_of(ConditionsOf(transition, parameters).value_or(std::vector<Condition>()),
                               [&](const Condition& each) { return parameters[each.parameter].name == name; });
}

} // namespace

std::optional<std::vector<Condition>> ConditionsOf(const XmlElement& transition,
                                                   const std::vector<ControllerParameter>& parameters) {
    if (transition.Attribute("When") == nullptr) return std::vector<Condition>();
    try {
        return ParseConditions(transition.Value("When"), parameters);
    } catch (const Error&) {
        return {};
    }
}

const XmlElement* ControllerDocument::FindTransition(const TransitionRef& transition) const {
    const GraphState* from = FindState(transition.from);
    if (from == nullptr || transition.index >= from->transitions.size()) return nullptr;
    return from->transitions[transition.index].element;
}

const XmlElement& ControllerDocument::TransitionAt(const TransitionRef& transition) const {
    const XmlElement* element = FindTransition(transition);
    if (element == nullptr) Fail("that transition is no longer in the controller");
    return *element;
}

TransitionRef ControllerDocument::AddTransition(std::string_view from, std::string_view to) {
    if (to.empty()) Fail("a transition cannot lead to Any State");
    const std::string text = EmptyElement("Transition", {{"To", StateNamed(to).name}});
    TransitionRef added{std::string(from), StateNamed(from).transitions.size()};
    Group("Add Transition", [&] {
        const XmlElement* holder = &ElementOfState(added.from);
        for (const XmlElement& element : Xml().Root().children) {
            if (added.from.empty() && element.Is("AnyState")) holder = &element;
        }
        XmlEditor editor(Xml());
        editor.Insert(*holder, SIZE_MAX, text);
        Apply("", editor);
    });
    return added;
}

void ControllerDocument::RemoveTransition(const TransitionRef& transition) {
    XmlEditor editor(Xml());
    editor.Remove(TransitionAt(transition));
    Apply("Remove Transition", editor);
}

void ControllerDocument::RaiseTransition(const TransitionRef& transition) {
    if (transition.index == 0) return;
    TextSplices splices(Xml());
    splices.Swap(TransitionAt(transition), TransitionAt({transition.from, transition.index - 1}));
    Commit("Move Transition", {splices.Apply()});
}

void ControllerDocument::SetTransitionAttribute(const TransitionRef& transition, std::string_view name,
                                                std::string_view value) {
    SetAttribute(TransitionAt(transition), name, value);
}

void ControllerDocument::SetConditions(const TransitionRef& transition, const std::vector<Condition>& conditions) {
    SetTransitionAttribute(transition, "When", FormatConditions(conditions, Parameters()));
}

const XmlElement* ControllerDocument::FindParameterElement(std::string_view name) const {
    for (const XmlElement& element : Xml().Root().children) {
        if (HasWord("bool float trigger", ToLower(element.name)) && Trim(element.Value("Name")) == name)
            return &element;
    }
    return nullptr;
}

const XmlElement& ControllerDocument::ParameterNamed(std::string_view name) const {
    const XmlElement* element = FindParameterElement(name);
    if (element == nullptr) Fail("the controller has no parameter '{}'", name);
    return *element;
}

std::string ControllerDocument::AddParameter(ParameterKind kind) {
    constexpr std::array<const char*, 3> kUsualNames = {"Grounded", "Speed", "Attack"};
    const auto index = static_cast<size_t>(kind);
    std::string name = kUsualNames[index];
    for (int number = 2; FindParameterElement(name) != nullptr; number++)
        name = fmt::format("{}{}", kUsualNames[index], number);
    const XmlElement& root = Xml().Root();
    const ptrdiff_t place =
        Parameters().empty() ? 0 : &ParameterNamed(parameters_.back().name.View()) - root.children.data() + 1;
    XmlEditor editor(Xml());
    editor.Insert(root, static_cast<size_t>(place), EmptyElement(DescribeEnum(kind).values[index], {{"Name", name}}));
    Apply("Add Parameter", editor);
    return name;
}

void ControllerDocument::RenameParameter(std::string_view parameter, std::string_view name) {
    name = Trim(name);
    if (name == parameter) return;
    if (name.empty() || name.find_first_of(" \t\n,<>=!&") != std::string_view::npos || EqualsIgnoreCase(name, "not"))
        Fail("a parameter's name is one word, such as Speed");
    if (FindParameterElement(name) != nullptr) Fail("there is already a parameter '{}'", name);
    XmlEditor editor(Xml());
    editor.SetAttribute(ParameterNamed(parameter), "Name", name);
    std::vector<ControllerParameter> renamed = Parameters();
    for (ControllerParameter& each : renamed) {
        if (each.name == parameter) each.name = Name(name);
    }
    EachTransition([&](const GraphState&, const GraphTransition& transition) {
        const std::optional<std::vector<Condition>> conditions = ConditionsOf(*transition.element, parameters_);
        if (conditions && TestsParameter(*transition.element, parameters_, parameter))
            editor.SetAttribute(*transition.element, "When", FormatConditions(*conditions, renamed));
    });
    Apply("Rename Parameter", editor);
}

void ControllerDocument::RemoveParameter(std::string_view parameter) {
    EachTransition([&](const GraphState& from, const GraphTransition& transition) {
        if (!TestsParameter(*transition.element, parameters_, parameter)) return;
        Fail("the transition from {} to {} tests {}; change that first", from.name.empty() ? "Any State" : from.name,
             transition.to, parameter);
    });
    XmlEditor editor(Xml());
    editor.Remove(ParameterNamed(parameter));
    Apply("Remove Parameter", editor);
}

void ControllerDocument::SetParameterAttribute(std::string_view parameter, std::string_view name,
                                               std::string_view value) {
    SetAttribute(ParameterNamed(parameter), name, value);
}

} // namespace pinion::editor
