#include "editor/model/settings/settings_document.h"

#include "core/text.h"
#include "editor/model/files/scratch_load.h"
#include "editor/model/scene/scene_edit.h"
#include "view/sound/sound_bank.h"

#include <fmt/format.h>

namespace pinion::editor {

SettingsDocument::SettingsDocument(EditedProject& project, std::string_view path) : EditedFile(project, path) {
    AdoptFirst();
}

EditedFile::State SettingsDocument::Adopt(XmlDocument xml) {
    const char* root = Path() == kProjectFile ? "Project" : "Audio";
    if (!xml.Root().Is(root)) FailAt(xml.Root().position, "it starts with <{}>, and not <{}>", xml.Root().name, root);
    return {std::move(xml)};
}

const XmlElement& SettingsDocument::At(const ElementPath& path) const {
    const XmlElement* element = &Xml().Root();
    for (const size_t index : path) {
        if (index >= element->children.size()) Fail("that is no longer in {}", Path());
        element = &element->children[index];
    }
    return *element;
}

std::optional<Error> SettingsDocument::FirstError(const XmlDocument& xml) const {
    try {
        if (Path() == kProjectFile) {
            ReadProject(Owner().Files(), xml);
        } else {
            ScratchLoad scratch(Owner().Assets(), Path());
            ReadSoundBank(scratch.Load(), xml.Root());
            scratch.ThrowIfFaulty();
        }
    } catch (const Error& error) {
        return error;
    }
    return {};
}

void SettingsDocument::Apply(std::string_view label, const XmlEditor& editor, std::string_view attribute) {
    if (editor.Empty()) return;
    const XmlDocument after = editor.Apply();
    // A file that is wrong already can be mended one step at a time.
    if (const std::optional<Error> error = FirstError(after)) {
        const std::string_view message = error->what();
        const std::optional<Error> before = FirstError(Xml());
        if (!before || (message != before->what() && message.starts_with(fmt::format("{}:", attribute))))
            Fail("{}", message);
    }
    Commit(label, {after});
}

void SettingsDocument::SetValue(const ElementPath& element, std::string_view name, std::string_view value) {
    XmlEditor editor(Xml());
    value = Trim(value);
    value.empty() ? editor.RemoveAttribute(At(element), name) : editor.SetAttribute(At(element), name, value);
    for (const ElementPath& other : OtherKeysOf(element)) {
        if (name == "Name") editor.SetAttribute(At(other), name, value);
    }
    Apply(fmt::format("{} {}", value.empty() ? "Reset" : "Set", name), editor, name);
}

ElementPath SettingsDocument::Add(const ElementPath& parent, std::string_view name, NamedValues attributes) {
    std::erase_if(attributes, [](const auto& each) { return Trim(each.second).empty(); });
    const std::vector<XmlElement>& children = At(parent).children;
    size_t index = children.size();
    while (index > 0 && !children[index - 1].Is(name)) index--;
    if (index == 0) index = children.size();
    XmlEditor editor(Xml());
    editor.Insert(At(parent), index, EmptyElement(name, attributes));
    ElementPath added = parent;
    added.push_back(index);
    Apply(fmt::format("Add {}", name), editor);
    return added;
}

void SettingsDocument::Remove(const ElementPath& element) {
    if (element.empty()) Fail("the root cannot be removed");
    XmlEditor editor(Xml());
    editor.Remove(editor.RangeWithComments(At({element.begin(), element.end() - 1}), At(element)));
    for (const ElementPath& other : OtherKeysOf(element)) editor.Remove(At(other));
    Apply(fmt::format("Remove {}", At(element).Value("Name", At(element).name)), editor);
}

ElementPath SettingsDocument::Section(std::string_view name) {
    const XmlElement* section = Xml().Root().Child(name);
    if (section == nullptr) return Add({}, name);
    return {static_cast<size_t>(section - Xml().Root().children.data())};
}

void SettingsDocument::AddWord(const ElementPath& element, std::string_view name, std::string_view word) {
    const std::string_view list = At(element).Value(name);
    for (std::string_view rest = list; !rest.empty();) {
        if (EqualsIgnoreCase(TakeWord(rest), word)) return;
    }
    Group(fmt::format("Add {}", word), [&] { SetValue(element, name, fmt::format("{} {}", list, word)); });
}

void SettingsDocument::RemoveWord(const ElementPath& element, std::string_view name, std::string_view word) {
    std::string_view rest = At(element).Value(name);
    std::vector<std::string_view> kept;
    for (std::string_view each = TakeWord(rest); !each.empty(); each = TakeWord(rest)) {
        if (each != word) kept.push_back(each);
    }
    const std::string list = fmt::format("{}", fmt::join(kept, " "));
    Group(fmt::format("Remove {}", word), [&] { SetValue(element, name, list); });
}

std::vector<ElementPath> SettingsDocument::OtherKeysOf(const ElementPath& action) const {
    std::vector<ElementPath> found;
    if (action.size() != 2 || At(action).Is("Keys")) return found;
    const std::vector<XmlElement>& sets = At({action[0]}).children;
    for (size_t set = 0; set < sets.size(); set++) {
        for (size_t i = 0; sets[set].Is("Keys") && i < sets[set].children.size(); i++) {
            if (EqualsIgnoreCase(Trim(sets[set].children[i].Value("Name")), Trim(At(action).Value("Name"))))
                found.push_back({action[0], set, i});
        }
    }
    return found;
}

std::optional<ElementPath> SettingsDocument::FindKeysOf(const ElementPath& action, int player) const {
    if (player == 0) return action;
    for (const ElementPath& other : OtherKeysOf(action)) {
        if (Trim(At({other[0], other[1]}).Value("Player")) == std::to_string(player)) return other;
    }
    return {};
}

ElementPath SettingsDocument::KeysOf(const ElementPath& action, int player) {
    if (const std::optional<ElementPath> found = FindKeysOf(action, player)) return *found;
    const std::string kind = At(action).Is("Axis") ? "Axis" : "Button";
    const std::string name(At(action).Value("Name"));
    const std::string number = std::to_string(player);
    const std::vector<XmlElement>& sets = At({action[0]}).children;
    const auto set = std::ranges::find_if(
        sets, [&](const XmlElement& each) { return each.Is("Keys") && Trim(each.Value("Player")) == number; });
    const ElementPath parent = set != sets.end() ? ElementPath{action[0], static_cast<size_t>(set - sets.begin())}
                                                 : Add({action[0]}, "Keys", {{"Player", number}});
    return Add(parent, kind, {{"Name", name}});
}

void CreateAudioFile(EditedProject& project) {
    if (project.Files().Exists(kAudioFile)) Fail("there is already a file '{}'", kAudioFile);
    WriteFileAtomically(project.Files().FullPath(kAudioFile), "<Audio Version=\"1\">\n</Audio>\n");
    project.FilesChanged({std::string(kAudioFile)});
}

} // namespace pinion::editor
