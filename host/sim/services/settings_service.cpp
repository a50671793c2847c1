#include "sim/services/settings_service.h"

#include "content/input_names.h"
#include "contracts/query_work.h"
#include "core/parse.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "sim/game.h"

namespace pinion {
namespace {

// No setting has this value, since XML cannot hold it.
constexpr std::string_view kUnset{"\0", 1};

std::optional<std::string_view> AskSetting(const World& world, std::string_view key) {
    Game& game = GameOf(world);
    const std::string_view value = game.Ask("setting", key, [&] { return game.files.Setting(key).value_or(kUnset); });
    return value == kUnset ? std::nullopt : std::optional(value);
}

template <class T, class Parse> T ParsedSetting(const World& world, std::string_view key, T fallback, Parse parse) {
    const std::optional<std::string_view> text = AskSetting(world, key);
    try {
        return text ? static_cast<T>(parse(*text)) : fallback;
    } catch (const Error&) {
        return fallback;
    }
}

void ChangeSetting(const World& world, std::string_view key, std::optional<std::string_view> value) {
    CheckSetting(key, value.value_or(""));
    Game& game = GameOf(world);
    game.world.Resource<QueryWork>().units += std::ssize(value.value_or("")) / 8;
    if (game.MayWrite()) game.files.SetSetting(key, value);
}

std::string BindingKey(Name action, InputKind kind, int side) {
    return fmt::format("Input.{}.{}{}", action.View(), side < 0 ? "Negative" : "",
                       kind == InputKind::Key ? "Keys" : "Gamepad");
}

template <class Action> auto& BindingList(Action& action, InputKind kind, int side) {
    if (kind == InputKind::Key) return side < 0 ? action.negativeKeys : action.keys;
    return side < 0 ? action.negativeGamepadButtons : action.gamepadButtons;
}

void ForEachBinding(FunctionRef<void(InputKind, int side)> visit) {
    for (const InputKind kind : {InputKind::Key, InputKind::GamepadButton}) {
        for (const int side : {1, -1}) visit(kind, side);
    }
}

const InputAction& ProjectAction(const World& world, std::string_view name, int side) {
    const InputAction& action = GameOf(world).project.project.actions[FindAction(world.settings.actions, name)];
    if (side < 0 && !action.isAxis) Fail("'{}' is a button, so it has no negative side", name);
    return action;
}

std::string JoinNames(const std::vector<Name>& names) {
    std::string text;
    for (const Name name : names) text.append(text.empty() ? "" : " ").append(name.View());
    return text;
}

std::string BoundInputs(const World& world, std::string_view name, InputKind kind, int side) {
    const InputAction& action = ProjectAction(world, name, side);
    const std::optional<std::string_view> own = AskSetting(world, BindingKey(action.name, kind, side));
    return own ? std::string(*own) : JoinNames(BindingList(action, kind, side));
}

void Rebind(const World& world, std::string_view name, InputKind kind, std::string_view inputs, int side) {
    ChangeSetting(world, BindingKey(ProjectAction(world, name, side).name, kind, side),
                  JoinNames(ParseInputList(kind, inputs)));
}

} // namespace

std::string_view SettingsService::GetText(const World& world, std::string_view key, std::string_view fallback) const {
    return AskSetting(world, key).value_or(fallback);
}

float SettingsService::GetNumber(const World& world, std::string_view key, float fallback) const {
    return ParsedSetting(world, key, fallback, ParseFloat);
}

int SettingsService::GetInt(const World& world, std::string_view key, int fallback) const {
    return ParsedSetting(world, key, fallback,
                         [](std::string_view text) { return std::clamp(ParseDouble(text), -2e9, 2e9); });
}

bool SettingsService::GetBool(const World& world, std::string_view key, bool fallback) const {
    return ParsedSetting(world, key, fallback, ParseBool);
}

void SettingsService::SetText(const World& world, std::string_view key, std::string_view value) const {
    ChangeSetting(world, key, value);
}
void SettingsService::SetNumber(const World& world, std::string_view key, float value) const {
    ChangeSetting(world, key, FormatFloat(value));
}
void SettingsService::SetInt(const World& world, std::string_view key, int value) const {
    ChangeSetting(world, key, std::to_string(value));
}
void SettingsService::SetBool(const World& world, std::string_view key, bool value) const {
    ChangeSetting(world, key, value ? "true" : "false");
}
bool SettingsService::Has(const World& world, std::string_view key) const { return AskSetting(world, key).has_value(); }
void SettingsService::Remove(const World& world, std::string_view key) const {
    ChangeSetting(world, key, std::nullopt);
}

float SettingsService::Volume(const World& world, std::string_view bus) const {
    return GetNumber(world, std::string(kVolumeSetting) + ToLower(bus), 1);
}

void SettingsService::SetVolume(const World& world, std::string_view bus, float volume) const {
    SetNumber(world, std::string(kVolumeSetting) + ToLower(bus), std::clamp(volume, 0.F, 1.F));
}

void SettingsService::Describe(Describer<SettingsService>& d) {
    using S = SettingsService;
    constexpr std::string_view kGet = "The value of this key, as the fallback's type; the fallback if it has none.";
    constexpr std::string_view kSet = "Keeps a value for this key, from one run to the next.";
    d.Named("settings", "The player's options. They are apart from saved games, and are not rewound.");
    d.Computed<&S::Fullscreen>("Fullscreen", "Whether the window fills the screen.").SetBy<&S::SetFullscreen>();
    d.Computed<&S::VSync>("VSync", "Whether frames wait for the display.").SetBy<&S::SetVSync>();
    d.Method<&S::GetText>("Get", R"(key, fallback = "")", kGet);
    d.Method<&S::GetNumber>("Get", "key, fallback", kGet);
    d.Method<&S::GetInt>("Get", "key, fallback", kGet);
    d.Method<&S::GetBool>("Get", "key, fallback", kGet);
    d.Method<&S::SetText>("Set", "key, value", kSet);
    d.Method<&S::SetNumber>("Set", "key, value", kSet);
    d.Method<&S::SetInt>("Set", "key, value", kSet);
    d.Method<&S::SetBool>("Set", "key, value", kSet);
    d.Method<&S::Has>("Has", "key", "Whether this key has a value.");
    d.Method<&S::Remove>("Remove", "key", "Forgets this key's value.");
    d.Method<&S::Volume>("Volume", "bus", "The player's volume for a bus, from 0 to 1.");
    d.Method<&S::SetVolume>("SetVolume", "bus, volume", "Sets the player's volume for a bus, from 0 to 1.");
}

std::string_view RebindingService::Keys(const World& world, std::string_view action, int side) {
    return listed = BoundInputs(world, action, InputKind::Key, side);
}

std::string_view RebindingService::GamepadButtons(const World& world, std::string_view action, int side) {
    return listed = BoundInputs(world, action, InputKind::GamepadButton, side);
}

void RebindingService::BindKeys(const World& world, std::string_view action, std::string_view keys, int side) const {
    Rebind(world, action, InputKind::Key, keys, side);
}

void RebindingService::BindGamepadButtons(const World& world, std::string_view action, std::string_view buttons,
                                          int side) const {
    Rebind(world, action, InputKind::GamepadButton, buttons, side);
}

void RebindingService::ResetBindings(const World& world) const {
    for (const Name action : world.settings.actions) {
        ForEachBinding(
            [&](InputKind kind, int side) { ChangeSetting(world, BindingKey(action, kind, side), std::nullopt); });
    }
}

void RebindingService::Describe(Describer<RebindingService>& d) {
    using R = RebindingService;
    d.Named("input", "The player's own bindings.");
    d.Method<&R::Keys>("Keys", "action, side = 1",
                       "The keys bound to it, parted by spaces. Side -1 is an axis's negative side.");
    d.Method<&R::GamepadButtons>("GamepadButtons", "action, side = 1",
                                 "The gamepad buttons bound to it, parted by spaces.");
    d.Method<&R::BindKeys>("BindKeys", "action, keys, side = 1", "Replaces its keys, from one run to the next.");
    d.Method<&R::BindGamepadButtons>("BindGamepadButtons", "action, buttons, side = 1",
                                     "Replaces its gamepad buttons, from one run to the next.");
    d.Method<&R::ResetBindings>("ResetBindings", "", "Goes back to the bindings of project.xml.");
}

std::vector<InputAction> ReboundActions(const Project& project, const PlayerFiles& files) {
    std::vector<InputAction> actions = project.actions;
    for (InputAction& action : actions) {
        ForEachBinding([&](InputKind kind, int side) {
            const std::optional<std::string_view> own = files.Setting(BindingKey(action.name, kind, side));
            try {
                if (own) BindingList(action, kind, side) = ParseInputList(kind, *own);
            } catch (const Error&) {
                // A name that was mistyped in the settings file leaves the project's binding.
                return;
            }
        });
    }
    return actions;
}

} // namespace pinion
