#include "content/input_names.h"

#include "core/diagnostics.h"
#include "core/text.h"

#include <algorithm>
#include <span>

namespace pinion {
namespace {

struct InputAlias {
    std::string_view alias;
    /// One name, or one for each side of the keyboard.
    std::string_view names;
};

// clang-format off
constexpr auto kKeyAliases = std::to_array<InputAlias>({
    {"0", "Num0"}, {"1", "Num1"}, {"2", "Num2"}, {"3", "Num3"}, {"4", "Num4"}, {"5", "Num5"}, {"6", "Num6"},
    {"7", "Num7"}, {"8", "Num8"}, {"9", "Num9"}, {"Esc", "Escape"}, {"Return", "Enter"}, {"Spacebar", "Space"},
    {"Shift", "LShift RShift"}, {"Ctrl", "LControl RControl"}, {"Control", "LControl RControl"}, {"Alt", "LAlt RAlt"},
    {"Super", "LSystem RSystem"}, {"LeftShift", "LShift"}, {"RightShift", "RShift"}, {"LCtrl", "LControl"},
    {"RCtrl", "RControl"}, {"LeftCtrl", "LControl"}, {"RightCtrl", "RControl"}, {"LeftControl", "LControl"},
    {"RightControl", "RControl"}, {"LeftAlt", "LAlt"}, {"RightAlt", "RAlt"}, {"ArrowLeft", "Left"},
    {"ArrowRight", "Right"}, {"ArrowUp", "Up"}, {"ArrowDown", "Down"}, {"LeftArrow", "Left"}, {"RightArrow", "Right"},
    {"UpArrow", "Up"}, {"DownArrow", "Down"}, {"Del", "Delete"}, {"Ins", "Insert"}, {"PgUp", "PageUp"},
    {"PgDn", "PageDown"}, {"Minus", "Hyphen"}, {"Dash", "Hyphen"}, {"Equals", "Equal"}, {"Grave", "Tilde"},
    {"Backquote", "Tilde"}, {"Apostrophe", "Quote"}, {"LeftBracket", "LBracket"}, {"RightBracket", "RBracket"}});

constexpr auto kGamepadButtonAliases = std::to_array<InputAlias>({
    {"LB", "LeftShoulder"}, {"RB", "RightShoulder"}, {"L1", "LeftShoulder"}, {"R1", "RightShoulder"},
    {"LeftBumper", "LeftShoulder"}, {"RightBumper", "RightShoulder"}, {"LT", "LeftTrigger"}, {"RT", "RightTrigger"},
    {"L2", "LeftTrigger"}, {"R2", "RightTrigger"}, {"L3", "LeftStick"}, {"R3", "RightStick"}, {"Select", "Back"},
    {"South", "A"}, {"East", "B"}, {"West", "X"}, {"North", "Y"}, {"Up", "DPadUp"}, {"Down", "DPadDown"},
    {"Left", "DPadLeft"}, {"Right", "DPadRight"}});

constexpr auto kGamepadAxisAliases = std::to_array<InputAlias>({
    {"LeftStickX", "LeftX"}, {"LeftStickY", "LeftY"}, {"RightStickX", "RightX"}, {"RightStickY", "RightY"},
    {"LT", "LeftTrigger"}, {"RT", "RightTrigger"}});
// clang-format on

struct InputTable {
    std::string_view what;
    std::span<const std::string_view> names;
    std::span<const InputAlias> aliases;
};

InputTable TableOf(InputKind kind) {
    if (kind == InputKind::Key) return {"key", kKeyNames, kKeyAliases};
    if (kind == InputKind::GamepadButton) return {"gamepad button", kGamepadButtonNames, kGamepadButtonAliases};
    return {"gamepad axis", kGamepadAxisNames, kGamepadAxisAliases};
}

std::string_view ProperInputNames(const InputTable& table, std::string_view word) {
    for (const std::string_view name : table.names) {
        if (EqualsIgnoreCase(name, word)) return name;
    }
    for (const InputAlias& alias : table.aliases) {
        if (EqualsIgnoreCase(alias.alias, word)) return alias.names;
    }
    std::vector<std::string_view> known(table.names.begin(), table.names.end());
    for (const InputAlias& alias : table.aliases) known.push_back(alias.alias);
    Fail("there is no {} '{}'{}", table.what, word, DidYouMean(word, known));
}

} // namespace

size_t FindInput(InputKind kind, std::string_view name) {
    const InputTable table = TableOf(kind);
    std::string_view names = ProperInputNames(table, name);
    return static_cast<size_t>(std::ranges::find(table.names, TakeWord(names)) - table.names.begin());
}

std::vector<Name> ParseInputList(InputKind kind, std::string_view list) {
    std::vector<Name> inputs;
    for (std::string_view word = TakeWord(list); !word.empty(); word = TakeWord(list)) {
        for (std::string_view names = ProperInputNames(TableOf(kind), word); !names.empty();) {
            const Name name(TakeWord(names));
            if (std::find(inputs.begin(), inputs.end(), name) == inputs.end()) inputs.push_back(name);
        }
    }
    return inputs;
}

} // namespace pinion
