#include "world/typing.h"

#include "core/diagnostics.h"
#include "core/encoding.h"
#include "core/text.h"

#include <fmt/format.h>

#include <array>

namespace pinion {
namespace {

// In the order of EditKey.
constexpr auto kEditKeyNames = std::to_array<std::string_view>(
    {"Left", "Right", "Up", "Down", "Home", "End", "Backspace", "Delete", "Tab", "Enter", "Escape"});

void RequireRoomToType(const std::string& typed) {
    if (typed.size() > kMaxTypedBytes) Fail("more is typed in one frame than the limit of {} bytes", kMaxTypedBytes);
}

} // namespace

void AppendTyped(std::string& typed, char32_t character) {
    if (character == U'\n' || character == U'\t' || character == 0x2028 || character == 0x2029) character = U' ';
    if (character >= U' ' && (character < 0x7F || character >= 0xA0)) AppendCodePoint(typed, character);
}

void AppendTyped(std::string& typed, EditKey key, bool shift, bool control) {
    if (shift) typed += static_cast<char>(EditKey::Shift);
    if (control) typed += static_cast<char>(EditKey::Control);
    typed += static_cast<char>(key);
}

void AppendTypedText(std::string& typed, std::string_view text) {
    while (!text.empty()) AppendTyped(typed, TakeCodePoint(text));
    RequireRoomToType(typed);
}

void AppendTypedKey(std::string& typed, std::string_view chord) {
    RequireRoomToType(typed);
    if (EqualsIgnoreCase(chord, "Ctrl+A")) return AppendTyped(typed, EditKey::SelectAll, false, false);
    std::string_view key = chord;
    const auto take = [&key](std::string_view modifier) {
        const bool held = EqualsIgnoreCase(key.substr(0, modifier.size()), modifier);
        if (held) key.remove_prefix(modifier.size());
        return held;
    };
    bool control = take("Ctrl+");
    const bool shift = take("Shift+");
    control = control || take("Ctrl+");
    for (size_t i = 0; i < kEditKeyNames.size(); i++) {
        if (EqualsIgnoreCase(key, kEditKeyNames[i]))
            return AppendTyped(typed, static_cast<EditKey>(i + 1), shift, control);
    }
    Fail("'{}' is not Ctrl+A, or one of these with or without Ctrl+ and Shift+: {}", chord,
         fmt::join(kEditKeyNames, ", "));
}

} // namespace pinion
