#include "editor/shell/gui.h"

#include "content/input_names.h"
#include "core/parse.h"
#include "editor/shell/landmarks.h"
#include "editor/shell/theme.h"

#include <imgui_internal.h>

namespace pinion::editor {
namespace {

constexpr int kFramesToRest = 3;

int KeyCode(std::string_view name) { return static_cast<int>(FindInput(InputKind::Key, name)); }

void MapKeys(ImGuiIO& io) {
    // clang-format off
    const std::initializer_list<std::pair<ImGuiKey, std::string_view>> keys = {
        {ImGuiKey_Tab, "Tab"}, {ImGuiKey_LeftArrow, "Left"}, {ImGuiKey_RightArrow, "Right"}, {ImGuiKey_UpArrow, "Up"},
        {ImGuiKey_DownArrow, "Down"}, {ImGuiKey_PageUp, "PageUp"}, {ImGuiKey_PageDown, "PageDown"},
        {ImGuiKey_Home, "Home"}, {ImGuiKey_End, "End"}, {ImGuiKey_Insert, "Insert"}, {ImGuiKey_Delete, "Delete"},
        {ImGuiKey_Backspace, "Backspace"}, {ImGuiKey_Space, "Space"}, {ImGuiKey_Enter, "Enter"},
        {ImGuiKey_KeyPadEnter, "Enter"}, {ImGuiKey_Escape, "Escape"}, {ImGuiKey_A, "A"}, {ImGuiKey_C, "C"},
        {ImGuiKey_V, "V"}, {ImGuiKey_X, "X"}, {ImGuiKey_Y, "Y"}, {ImGuiKey_Z, "Z"}};
    // clang-format on
    for (const auto& [key, name] : keys) io.KeyMap[key] = KeyCode(name);
}

} // namespace

Gui::Gui(float scale) : context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &fonts;
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    // Blinking would need frames while nothing happens.
    io.ConfigInputTextCursorBlink = false;
    MapKeys(io);
    try {
        SetScale(scale);
    } catch (...) {
        ImGui::DestroyContext(context_);
        throw;
    }
}

Gui::~Gui() { ImGui::DestroyContext(context_); }

void Gui::SetScale(float scale) {
    scale_ = scale;
    fonts.Build(scale);
    ApplyTheme(scale);
}

// This version of Dear ImGui sees only the state of each key at the start of a frame. So a frame takes one press or
// release, and the pointer arrives a frame before its click: nothing is lost, however quick the user or slow the frame.
void Gui::ApplyEvents() {
    ImGuiIO& io = ImGui::GetIO();
    bool moved = false;
    bool typed = false;
    for (bool pressed = false; !waiting_.empty() && !pressed; waiting_.pop_front()) {
        const GuiEvent& event = waiting_.front();
        switch (event.type) {
        case GuiEvent::Type::Pointer:
            moved = moved || io.MousePos.x != event.vector.x || io.MousePos.y != event.vector.y;
            io.MousePos = {event.vector.x, event.vector.y};
            if (moved) framesAtRest_ = 0;
            break;
        case GuiEvent::Type::Wheel:
            io.MouseWheelH += event.vector.x;
            io.MouseWheel += event.vector.y;
            break;
        case GuiEvent::Type::Character:
            io.AddInputCharacter(event.code);
            typed = true;
            break;
        case GuiEvent::Type::FocusLost:
            std::fill(std::begin(io.KeysDown), std::end(io.KeysDown), false);
            std::fill(std::begin(io.MouseDown), std::end(io.MouseDown), false);
            break;
        case GuiEvent::Type::Key: {
            bool& state =
                event.code < kKeyboardKeyCount ? io.KeysDown[event.code] : io.MouseDown[event.code - kKeyboardKeyCount];
            if (state == event.down) break;
            if (moved || (typed && event.down)) return;
            state = event.down;
            pressed = true;
        }
        }
    }
}

void Gui::BeginFrame(Vec2 size, float seconds) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {size.x, size.y};
    // A long frame is no long press.
    io.DeltaTime = std::clamp(seconds, 1e-4F, waiting_.empty() ? 0.1F : 1.F / 30);
    ApplyEvents();
    io.KeyCtrl = KeyHeld("LControl") || KeyHeld("RControl");
    io.KeyShift = KeyHeld("LShift") || KeyHeld("RShift");
    io.KeyAlt = KeyHeld("LAlt");
    ClearLandmarks();
    ImGui::NewFrame();
    // Once it has rested, all that came before its last move has been drawn.
    framesAtRest_ = std::min(framesAtRest_ + 1, kFramesToRest + 1);
    LandmarkAt("Pointer", {}, framesAtRest_ > kFramesToRest ? FormatVec2({io.MousePos.x, io.MousePos.y}) : "");
    const ImVector<ImGuiPopupData>& popups = context_->OpenPopupStack;
    const bool hasMenu = !popups.empty() && popups.back().Window != nullptr &&
                         (popups.back().Window->Flags & ImGuiWindowFlags_Modal) == 0;
    if (hasMenu && ChordPressed("Escape")) {
        ImGui::ClosePopupToLevel(popups.size() - 1, true);
        io.KeysDownDuration[KeyCode("Escape")] = 1e-3F;
    }
}

void Gui::EndFrame() {
    ImGui::SetCurrentContext(context_);
    // After an Error in the middle of a panel.
    ImGui::ErrorCheckEndFrameRecover(nullptr);
    ImGui::Render();
}

void StopTyping() {
    if (ImGui::GetIO().WantTextInput) ImGui::ClearActiveID();
}

bool KeyHeld(std::string_view key) { return ImGui::GetIO().KeysDown[KeyCode(key)]; }

bool ChordPressed(std::string_view chord, bool repeats) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto wants = [chord](std::string_view modifier) { return chord.find(modifier) != std::string_view::npos; };
    if (io.KeyCtrl != wants("Ctrl+") || io.KeyShift != wants("Shift+") || io.KeyAlt != wants("Alt+")) return false;
    return ImGui::IsKeyPressed(KeyCode(chord.substr(chord.rfind('+') + 1)), repeats);
}

bool Shortcut(std::string_view chord, bool repeats) {
    return !ImGui::GetIO().WantTextInput && ChordPressed(chord, repeats) &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

} // namespace pinion::editor
