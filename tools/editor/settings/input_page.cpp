#include "editor/settings/input_page.h"

#include "core/parse.h"
#include "core/text.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/choice_list.h"
#include "editor/widgets/widgets.h"

#include <algorithm>

namespace pinion::editor {
namespace {

std::optional<InputKind> KindBoundBy(const XmlElement& action, std::string_view attribute) {
    if (HasWord("Keys Negative Positive", attribute)) return InputKind::Key;
    if (attribute == "Gamepad" && action.Is("Axis")) return InputKind::GamepadAxis;
    return attribute.starts_with("Gamepad") ? std::optional(InputKind::GamepadButton) : std::nullopt;
}

std::span<const std::string_view> NamesOfInputs(InputKind kind) {
    if (kind == InputKind::Key) return kKeyNames;
    if (kind == InputKind::GamepadButton) return kGamepadButtonNames;
    return kGamepadAxisNames;
}

std::string ListOfInputs(const std::vector<Name>& names) {
    std::string list;
    for (const Name name : names) list.append(list.empty() ? "" : " ").append(name.View());
    return list;
}

std::string SummaryOfAction(const XmlElement& action) {
    std::string summary;
    for (const XmlAttribute& attribute : action.attributes) {
        if (!attribute.Is("Name") && !attribute.Is("DeadZone"))
            summary.append(summary.empty() ? "" : "  ·  ").append(attribute.value);
    }
    return summary;
}

// From the form's own text, which the project's settings follow a moment later.
int PlayersOf(const XmlElement& project) {
    try {
        return static_cast<int>(ParseInteger(project.Value("Players", "1"), 1, 4));
    } catch (const Error&) {
        return 1;
    }
}

void AddInputAction(SettingsDocument& document, const char* kind, const NamedValues& values) {
    document.Group(fmt::format("Add {}", values.front().second),
                   [&] { document.Add(document.Section("Input"), kind, values); });
}

} // namespace

void InputPage::Bindings::Add(SettingsDocument& document, const std::string& input) const {
    document.Group(fmt::format("Bind {}", input),
                   [&] { document.AddWord(document.KeysOf(action, player), attribute, input); });
}

void InputPage::AskForAction(const char* kind) {
    editor_.dialogs.AskForText(
        "New action", "One word, by which scripts ask for it:", "", "Add", [this, kind](const std::string& name) {
            if (name.empty()) Fail("give the action a name");
            form_.RunNow([&](SettingsDocument& document) { AddInputAction(document, kind, {{"Name", name}}); });
        });
}

void InputPage::AskForBinding(const Bindings& bindings) {
    const auto list = std::make_shared<ChoiceList>();
    for (const std::string_view name : NamesOfInputs(bindings.kind)) list->choices.push_back({std::string(name)});
    const auto bind = [this, list, bindings] {
        if (list->Highlighted() == nullptr) Fail("nothing matches");
        form_.RunNow([&](SettingsDocument& document) { bindings.Add(document, list->Highlighted()->text); });
    };
    editor_.dialogs.Ask(
        {"Choose a binding", {}, [list] { return list->Draw("Search", 14); }, {{"Bind", bind}, {"Cancel"}}, 22});
}

void InputPage::DrawBindings(const api::FormatAttribute& attribute, const Bindings& bindings, std::string_view action) {
    const std::string title = bindings.player > 0 ? fmt::format("{}, player {}", attribute.name, bindings.player)
                                                  : std::string(attribute.name);
    const std::string landmark = fmt::format("{}.{}", action, title);
    const std::optional<ElementPath> holder = form_.Document()->FindKeysOf(bindings.action, bindings.player);
    const std::string_view bound = holder ? form_.Document()->At(*holder).Value(attribute.name) : "";
    ImGui::PushID(landmark.c_str());
    FieldLabel({title, std::string(attribute.doc)}, FieldOrigin::Default);
    ImGui::BeginGroup();
    const float gap = Em(0.2F);
    std::string_view list = bound;
    for (std::string_view word = TakeWord(list); !word.empty(); word = TakeWord(list)) {
        const std::string label = fmt::format("{}  ×", word);
        if (ImGui::Button(label.c_str())) {
            form_.Run([path = *holder, name = attribute.name, input = std::string(word)](SettingsDocument& document) {
                document.RemoveWord(path, name, input);
            });
        }
        Landmark(fmt::format("Unbind {} {}", landmark, word));
        Tooltip("Remove this binding");
        PlaceBeside(Em(6), gap);
    }
    if (ToolButton("+", fmt::format("Bind {}", landmark), "Add one by pressing it")) capture_ = Capture{bindings};
    ImGui::SameLine(0, gap);
    if (ToolButton("▾", fmt::format("Choose {}", landmark), "Add one from a list")) AskForBinding(bindings);
    ImGui::EndGroup();
    Landmark(landmark, bound);
    ImGui::PopID();
}

void InputPage::DrawAction(const XmlElement& element, const api::FormatElement& format, const ElementPath& path,
                           const std::string& name) {
    for (const api::FormatAttribute& attribute : format.attributes) {
        if (const std::optional<InputKind> kind = KindBoundBy(element, attribute.name)) {
            DrawBindings(attribute, {path, attribute.name, *kind}, name);
        } else {
            form_.DrawRow(format, attribute, &element, path, name);
        }
    }
    // Each player has a gamepad alike, but those who share the keyboard need keys of their own.
    for (int player = 1; player < PlayersOf(form_.Document()->Xml().Root()); player++) {
        for (const api::FormatAttribute& attribute : format.attributes) {
            if (KindBoundBy(element, attribute.name) == InputKind::Key)
                DrawBindings(attribute, {path, attribute.name, InputKind::Key, player}, name);
        }
    }
    ImGui::Spacing();
}

void InputPage::DrawMenuActions(const XmlElement& root) {
    FormSection("Menus");
    for (const InputAction& action : editor_.project.Settings().actions) {
        const std::string_view name = action.name.View();
        const auto isOwn = [&](const XmlElement& each) { return EqualsIgnoreCase(Trim(each.Value("Name")), name); };
        const auto defines = [&](const XmlElement& each) {
            return each.Is("Input") && std::ranges::any_of(each.children, isOwn);
        };
        if (std::ranges::count(kMenuActions, name) == 0 || std::ranges::any_of(root.children, defines)) continue;
        const NamedValues values = {{"Name", std::string(name)},
                                    {"Keys", ListOfInputs(action.keys)},
                                    {"Gamepad", ListOfInputs(action.gamepadButtons)}};
        ImGui::PushID(name.data());
        FieldLabel({std::string(name), "Every project has it"}, FieldOrigin::Default);
        if (ToolButton("Change", fmt::format("Change {}", name), "Make it one of the project's own, above"))
            form_.Run([values](SettingsDocument& document) { AddInputAction(document, "Button", values); });
        ImGui::SameLine();
        PlainText(fmt::format("{}   {}", values[1].second, values[2].second), theme::kDim);
        ImGui::PopID();
    }
}

std::string_view InputPage::PressedNow(InputKind kind) const {
    const std::string_view button = editor_.input.lastGamepadButton.View();
    if (kind == InputKind::GamepadButton) return button;
    if (kind == InputKind::GamepadAxis) {
        for (size_t i = 0; i < kAxisButtons.size() && !button.empty(); i++) {
            if (std::ranges::count(kAxisButtons[i], button) > 0) return kGamepadAxisNames[i];
        }
        return {};
    }
    // The window names a key by its place, as a game does. The editor's own keys go by what they type.
    const std::string_view key = editor_.input.lastKey.View();
    if (editor_.window != nullptr) return key.starts_with("Mouse") ? std::string_view() : key;
    for (size_t i = 0; i < kKeyboardKeyCount; i++) {
        if (ImGui::IsKeyPressed(static_cast<int>(i), false)) return kKeyNames[i];
    }
    return {};
}

// No Dialog, since Enter and Escape can be bound too.
void InputPage::DrawCapture() {
    constexpr const char* kTitle = "Add a binding";
    if (!ImGui::IsPopupOpen(kTitle)) ImGui::OpenPopup(kTitle);
    ImGui::SetNextWindowPos(ToGui(FromGui(ImGui::GetIO().DisplaySize) * Vec2{0.5F, 0.45F}), ImGuiCond_Always,
                            {0.5F, 0.5F});
    ImGui::SetNextWindowSize({Em(24), 0});
    if (!ImGui::BeginPopupModal(kTitle, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) return;
    LandmarkAt("Dialog", {}, kTitle);
    Capture& capture = *capture_;
    const InputKind kind = capture.bindings.kind;
    const char* prompt = kind == InputKind::Key             ? "Press a key, or a mouse button here"
                         : kind == InputKind::GamepadButton ? "Press a button of a gamepad"
                                                            : "Move a stick or a trigger";
    ImGui::InvisibleButton("pad", {-1, Em(5)});
    Landmark("Binding pad", capture.pressed);
    const std::string_view text = capture.pressed.empty() ? std::string_view(prompt) : capture.pressed;
    ImGui::GetWindowDrawList()->AddRectFilled(ToGui(ItemBox().min), ToGui(ItemBox().max), theme::kField, Em(0.3F));
    PaintText(ItemBox().Center() - TextSize(text) / 2, text, theme::kText);
    for (int button = 0; kind == InputKind::Key && capture.pressed.empty() && button < ImGuiMouseButton_COUNT;
         button++) {
        if (ImGui::IsItemClicked(button)) capture.pressed = kKeyNames[kKeyboardKeyCount + static_cast<size_t>(button)];
    }
    if (capture.pressed.empty()) capture.pressed = PressedNow(kind);
    const bool escaped = kind != InputKind::Key && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
    bool over = PushButton("Cancel", -1) || escaped;
    // It stays until the key is up again, so that F5 or Delete does not also act on the editor.
    const bool held = ImGui::IsAnyMouseDown() || std::ranges::count(ImGui::GetIO().KeysDown, true) > 0;
    if (!over && !capture.pressed.empty() && ++capture.framesSince > 2 && !held) {
        form_.Run([capture](SettingsDocument& document) { capture.bindings.Add(document, capture.pressed); });
        over = true;
    }
    if (over) {
        capture_.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void InputPage::Draw() {
    const XmlElement& root = form_.Document()->Xml().Root();
    for (size_t section = 0; section < root.children.size(); section++) {
        const XmlElement& input = root.children[section];
        for (size_t i = 0; input.Is("Input") && i < input.children.size(); i++) {
            const XmlElement& action = input.children[i];
            if (!action.Is("Axis") && !action.Is("Button")) continue;
            const std::string name(action.Value("Name"));
            ImGui::PushID(static_cast<int>(section * kMaxXmlAttributes + i));
            // A new one has yet to be bound.
            if (form_.DrawHeading(name, SummaryOfAction(action), {section, i}, action.attributes.size() == 1))
                DrawAction(action, form_.Described(action.Is("Axis") ? "Input.Axis" : "Input.Button"), {section, i},
                           name);
            ImGui::PopID();
        }
    }
    if (PushButton("Add Button…")) AskForAction("Button");
    Tooltip("An action that is held or not, such as Jump");
    ImGui::SameLine();
    if (PushButton("Add Axis…")) AskForAction("Axis");
    Tooltip("An action that runs from -1 to 1, such as Move");
    DrawMenuActions(root);
    if (capture_) DrawCapture();
}

} // namespace pinion::editor
