#include "editor/shell/dialog.h"

#include "core/diagnostics.h"
#include "core/text.h"
#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

#include <imgui_stdlib.h>

#include <memory>
#include <utility>

namespace pinion::editor {
namespace {

struct TypedLine {
    std::string text;
    bool selected = false;
};

int SelectFileStem(ImGuiInputTextCallbackData* field) {
    if (std::exchange(static_cast<TypedLine*>(field->UserData)->selected, true)) return 0;
    const std::string_view text(field->Buf, static_cast<size_t>(field->BufTextLen));
    const size_t start = text.rfind('/') + 1;
    field->SelectionStart = static_cast<int>(start);
    field->SelectionEnd = field->CursorPos = static_cast<int>(std::min(text.find('.', start), text.size()));
    return 0;
}

} // namespace

void Dialogs::AskForText(const char* title, std::string prompt, std::string initial, const char* button,
                         std::function<void(const std::string&)> accept) {
    const auto line = std::make_shared<TypedLine>(TypedLine{std::move(initial)});
    const auto body = [line] {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() && !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
            ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        ImGui::InputText("##line", &line->text, ImGuiInputTextFlags_CallbackAlways, SelectFileStem, line.get());
        NeedGlyphs(line->text);
        Landmark("Answer", ImGui::IsItemActive() ? line->text : "");
        return false;
    };
    const auto done = [line, accept = std::move(accept)] { accept(std::string(Trim(line->text))); };
    Ask({title, std::move(prompt), body, {{button, done}, {"Cancel"}}});
}

const DialogButton* Dialogs::DrawButtons(const Dialog& dialog) {
    const auto widthOf = [](const DialogButton& button) {
        return std::max(TextSize(button.label).x + Em(1.5F), Em(6));
    };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const DialogButton& button : dialog.buttons) total += widthOf(button) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({0, Em(0.4F)});
    ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - total);
    const DialogButton* pressed = nullptr;
    const bool takesKeys = !ImGui::IsWindowAppearing();
    for (const DialogButton& button : dialog.buttons) {
        const bool isFirst = &button == dialog.buttons.data();
        if (!isFirst) ImGui::SameLine();
        const bool clicked = (isFirst && button.action ? PrimaryButton : PushButton)(button.label, widthOf(button));
        const bool keyed = (isFirst && ChordPressed("Enter")) || (!button.action && ChordPressed("Escape"));
        if (clicked || (takesKeys && keyed)) pressed = &button;
    }
    return pressed;
}

void Dialogs::Draw() {
    if (waiting_.empty()) return;
    // An action may add to the queue, which leaves this reference good.
    const Dialog& dialog = waiting_.front();
    if (!ImGui::IsPopupOpen(dialog.title)) ImGui::OpenPopup(dialog.title);
    const Vec2 window = FromGui(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(ToGui(window * Vec2{0.5F, 0.45F}), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(Em(dialog.width), window.x), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {Em(1), Em(0.9F)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {Em(0.4F), Em(0.35F)});
    if (ImGui::BeginPopupModal(dialog.title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        LandmarkAt("Dialog", {}, dialog.title);
        if (!dialog.text.empty()) WrappedText(dialog.text);
        const bool accepted = dialog.body && dialog.body();
        if (!problem_.empty()) {
            WrappedText(problem_, theme::kError);
            Landmark("Dialog problem", problem_);
        }
        const DialogButton* pressed = DrawButtons(dialog);
        if (accepted) pressed = dialog.buttons.data();
        const bool outdated = dialog.outdated && dialog.outdated();
        try {
            if (pressed != nullptr || outdated) {
                if (!outdated && pressed->action) pressed->action();
                ImGui::CloseCurrentPopup();
                waiting_.pop_front();
                problem_.clear();
            }
        } catch (const Error& error) {
            problem_ = error.what();
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
}

} // namespace pinion::editor
