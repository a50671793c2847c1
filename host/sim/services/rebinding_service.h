#pragma once

#include "content/input_labels.h"
#include "content/project.h"

namespace pinion {

class PlayerFiles;

/// The part of `input` that a rebinding screen and button prompts need. Bindings persist in the settings.
struct RebindingService {
    static void Describe(Describer<RebindingService>& d);

    /// A `player` is what FindPlayer gave, or kEveryone.
    std::string_view Bound(const World& world, int player, std::string_view action, InputKind kind, int side);
    static void Bind(const World& world, int player, std::string_view action, InputKind kind, std::string_view inputs,
                     int side);
    static void Reset(const World& world, int player);
    std::string_view PromptOf(World& world, int player, std::string_view action, int side);
    static std::string_view GamepadLabelOf(const World& world, int player, std::string_view button);

    std::string_view Keys(const World& world, std::string_view action, int side);
    std::string_view GamepadButtons(const World& world, std::string_view action, int side);
    void BindKeys(const World& world, std::string_view action, std::string_view keys, int side) const;
    void BindGamepadButtons(const World& world, std::string_view action, std::string_view buttons, int side) const;
    void ResetBindings(const World& world) const;

    std::string_view LabelOfKey(const World& world, std::string_view key);
    std::string_view LabelOfGamepadButton(const World& world, std::string_view button) const;
    std::string_view Prompt(World& world, std::string_view action, int side);

    std::string listed;
};

/// The project's actions with the player's own bindings in place. For a player's number, they have the set of keys of
/// that number, and that player's buttons.
std::vector<InputAction> ReboundActions(const Project& project, const PlayerFiles& files, int player = kEveryone);

/// Settings of version 1 name keys by what they type. This renames them by their places, so that the player keeps the
/// keys that they chose. It takes a real keyboard to know those, so the file stays at version 1 until there is a
/// window.
void UpgradeKeyBindings(PlayerFiles& files, const KeyboardLayout& layout);

} // namespace pinion
