#pragma once

#include <string>
#include <string_view>

// What the player types is UTF-8 text, in which a control character stands for each key that edits.
namespace pinion {

/// Replays hold these by number.
enum class EditKey : char {
    Left = 1,
    Right,
    Up,
    Down,
    Home,
    End,
    Backspace,
    Delete,
    Tab,
    Enter,
    Escape,
    SelectAll,
    /// These two stand before one of the others.
    Shift,
    Control,
};

/// In one frame. More waits for the next.
inline constexpr size_t kMaxTypedBytes = 16384;

/// Appends a character. A line end or a tab becomes a space, and other controls are left out.
void AppendTyped(std::string& typed, char32_t character);
void AppendTyped(std::string& typed, EditKey key, bool shift, bool control);
/// These two are for input that is made up. The second takes `Backspace`, `Shift+Left` or `Ctrl+A`. They throw an Error
/// for an unknown key, and for more than kMaxTypedBytes.
void AppendTypedText(std::string& typed, std::string_view text);
void AppendTypedKey(std::string& typed, std::string_view chord);

} // namespace pinion
