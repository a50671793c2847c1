#include "content/migration/actions.h"

#include "content/input_names.h"
#include "content/xml_editor.h"
#include "content/xml_writer.h"
#include "core/text.h"

#include <algorithm>

namespace pinion::migration {

std::string_view BindingName(bool isAxis, std::string_view name) {
    const std::string_view all =
        isAxis ? "Negative, Positive, Gamepad, GamepadNegative, GamepadPositive" : "Keys, Gamepad";
    for (std::string_view rest = all, word = TakeWord(rest); !word.empty(); word = TakeWord(rest)) {
        if (EqualsIgnoreCase(word, Trim(name))) return word;
    }
    Fail("'{}' is not one of {}", name, all);
}

std::vector<Name> ParseBound(bool isAxis, std::string_view binding, std::string_view list) {
    if (!binding.starts_with("Gamepad")) return ParseInputList(InputKind::Key, list);
    return ParseInputList(isAxis && binding == "Gamepad" ? InputKind::GamepadAxis : InputKind::GamepadButton, list);
}

std::string WantedAction::Xml() const {
    XmlWriter writer;
    writer.Open(isAxis ? "Axis" : "Button").Attribute("Name", name);
    for (const auto& [binding, inputs] : bound) {
        std::string list;
        for (const Name input : inputs) list.append(list.empty() ? "" : " ").append(input.View());
        if (!list.empty()) writer.Attribute(binding, list);
    }
    return std::string(Trim(writer.Close().Result()));
}

bool WantedAction::IsServedBy(const XmlElement& action) const {
    return action.Is("Axis") == isAxis && std::ranges::all_of(bound, [&](const auto& binding) {
               const std::vector<Name> has = ParseBound(isAxis, binding.first, action.Value(binding.first));
               return std::ranges::all_of(binding.second,
                                          [&](Name input) { return std::ranges::count(has, input) > 0; });
           });
}

const XmlElement* FindNamed(const XmlElement& parent, std::string_view name) {
    for (const XmlElement& child : parent.children) {
        if (EqualsIgnoreCase(Trim(child.Value("Name")), Trim(name))) return &child;
    }
    return nullptr;
}

const XmlElement* FindAction(const XmlDocument& project, std::string_view name) {
    for (const XmlElement& input : project.Root().children) {
        if (const XmlElement* action = input.Is("Input") ? FindNamed(input, name) : nullptr) return action;
    }
    return nullptr;
}

XmlDocument WithAction(const XmlDocument& project, std::string_view xml) {
    if (FindAction(project, XmlDocument(xml, project.File()).Root().Value("Name")) != nullptr) return project;
    XmlEditor editor(project);
    const XmlElement* input = project.Root().Child("Input");
    if (input == nullptr) {
        editor.Insert(project.Root(), project.Root().children.size(), "<Input/>");
        return WithAction(editor.Apply(), xml);
    }
    editor.Insert(*input, input->children.size(), xml);
    return editor.Apply();
}

} // namespace pinion::migration
