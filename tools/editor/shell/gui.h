#pragma once

#include "core/math.h"
#include "editor/shell/fonts.h"

#include <deque>
#include <string_view>

struct ImGuiContext;

namespace pinion::editor {

/// What the user did. Keys and mouse buttons are numbered as in kKeyNames.
struct GuiEvent {
    enum class Type { Key, Pointer, Wheel, Character, FocusLost };

    Type type = Type::Key;
    /// The key, or the character.
    uint32_t code = 0;
    bool down = false;
    /// Where the pointer is, or how far the wheel turned.
    Vec2 vector = {};
};

/// Dear ImGui with the editor's fonts and theme. It needs no display: a frame ends as ImGui's draw data.
class Gui {
public:
    explicit Gui(float scale = 1);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Between frames. The font texture must then be uploaded again.
    void SetScale(float scale);
    float Scale() const { return scale_; }

    void Add(const GuiEvent& event) { waiting_.push_back(event); }
    bool HasWaitingEvents() const { return !waiting_.empty(); }
    void BeginFrame(Vec2 size, float seconds);
    void EndFrame();

    Fonts fonts;

private:
    void ApplyEvents();

    ImGuiContext* context_;
    float scale_ = 1;
    int framesAtRest_ = 0;
    std::deque<GuiEvent> waiting_;
};

/// Whether a chord such as "Ctrl+Shift+Z" or "F2" was pressed in this frame, with no other modifier.
bool ChordPressed(std::string_view chord, bool repeats = false);
/// The same, but not while the user types in a field or a menu or dialog is open.
bool Shortcut(std::string_view chord, bool repeats = false);
/// Ends the typing in a field, which takes its text when it is next drawn.
void StopTyping();
bool KeyHeld(std::string_view key);

} // namespace pinion::editor
