#pragma once

#include "content/project.h"

namespace pinion {

class PlayerFiles;

inline constexpr std::string_view kFullscreenSetting = "Fullscreen";
inline constexpr std::string_view kVSyncSetting = "VSync";
/// Followed by a bus's name.
inline constexpr std::string_view kVolumeSetting = "Volume.";

/// The `settings` service. Its values are in the player's files, and not in the world.
struct SettingsService {
    static void Describe(Describer<SettingsService>& d);

    std::string_view GetText(const World& world, std::string_view key, std::string_view fallback) const;
    float GetNumber(const World& world, std::string_view key, float fallback) const;
    int GetInt(const World& world, std::string_view key, int fallback) const;
    bool GetBool(const World& world, std::string_view key, bool fallback) const;
    void SetText(const World& world, std::string_view key, std::string_view value) const;
    void SetNumber(const World& world, std::string_view key, float value) const;
    void SetInt(const World& world, std::string_view key, int value) const;
    void SetBool(const World& world, std::string_view key, bool value) const;
    bool Has(const World& world, std::string_view key) const;
    void Remove(const World& world, std::string_view key) const;

    bool Fullscreen(const World& world) const { return GetBool(world, kFullscreenSetting, false); }
    void SetFullscreen(const World& world, bool on) const { SetBool(world, kFullscreenSetting, on); }
    bool VSync(const World& world) const { return GetBool(world, kVSyncSetting, true); }
    void SetVSync(const World& world, bool on) const { SetBool(world, kVSyncSetting, on); }
    float Volume(const World& world, std::string_view bus) const;
    void SetVolume(const World& world, std::string_view bus, float volume) const;
};

/// The part of `input` that a rebinding screen needs. Bindings persist in the settings.
struct RebindingService {
    static void Describe(Describer<RebindingService>& d);

    std::string_view Keys(const World& world, std::string_view action, int side);
    std::string_view GamepadButtons(const World& world, std::string_view action, int side);
    void BindKeys(const World& world, std::string_view action, std::string_view keys, int side) const;
    void BindGamepadButtons(const World& world, std::string_view action, std::string_view buttons, int side) const;
    void ResetBindings(const World& world) const;

    std::string listed;
};

/// The project's actions with the player's own bindings in place.
std::vector<InputAction> ReboundActions(const Project& project, const PlayerFiles& files);

} // namespace pinion
