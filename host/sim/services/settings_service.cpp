#include "sim/services/settings_service.h"

#include "contracts/query_work.h"
#include "core/parse.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "sim/game.h"

namespace pinion {
namespace {

// No setting has this value, since XML cannot hold it.
constexpr std::string_view kUnset{"\0", 1};

template <class T, class Parse> T ParsedSetting(const World& world, std::string_view key, T fallback, Parse parse) {
    const std::optional<std::string_view> text = AskSetting(world, key);
    try {
        return text ? static_cast<T>(parse(*text)) : fallback;
    } catch (const Error&) {
        return fallback;
    }
}

} // namespace

std::optional<std::string_view> AskSetting(const World& world, std::string_view key) {
    Game& game = GameOf(world);
    if (game.BetweenFrames()) return game.files.Setting(key);
    const std::string_view value = game.Ask("setting", key, [&] { return game.files.Setting(key).value_or(kUnset); });
    return value == kUnset ? std::nullopt : std::optional(value);
}

void ChangeSetting(const World& world, std::string_view key, std::optional<std::string_view> value) {
    CheckSetting(key, value.value_or(""));
    Game& game = GameOf(world);
    game.world.Resource<QueryWork>().units += std::ssize(value.value_or("")) / 8;
    if (game.MayWrite()) game.files.SetSetting(key, value);
}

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

float SettingsService::Rumble(const World& world) const {
    return std::clamp(GetNumber(world, kRumbleSetting, 1), 0.F, 1.F);
}

void SettingsService::SetRumble(const World& world, float strength) const {
    SetNumber(world, kRumbleSetting, std::clamp(strength, 0.F, 1.F));
}

void SettingsService::Describe(Describer<SettingsService>& d) {
    using S = SettingsService;
    constexpr std::string_view kGet = "The value of this key, as the fallback's type; the fallback if it has none.";
    constexpr std::string_view kSet = "Keeps a value for this key, from one run to the next.";
    d.Named("settings", "The player's options. They are apart from saved games, and are not rewound.");
    d.Computed<&S::Fullscreen>("Fullscreen", "Whether the window fills the screen.").SetBy<&S::SetFullscreen>();
    d.Computed<&S::VSync>("VSync", "Whether frames wait for the display.").SetBy<&S::SetVSync>();
    d.Computed<&S::Rumble>("Rumble", "The player's strength for all rumble, from 0 to 1.").SetBy<&S::SetRumble>();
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

} // namespace pinion
