#include "player/player_settings.h"

#include "core/parse.h"
#include "platform/input/input_mapper.h"
#include "platform/sound/audio_player.h"
#include "sim/game.h"
#include "sim/services/rebinding_service.h"
#include "sim/services/settings_service.h"
#include "view/ui/text_field.h"

namespace pinion {

bool PlayerSettings::Apply(Game& game, InputMapper& input, AudioPlayer& audio) {
    game.keyboard = input.layout;
    if (version_ == game.files.SettingsVersion() && projectActions_ == game.project.project.actions) return false;
    version_ = game.files.SettingsVersion();
    projectActions_ = game.project.project.actions;
    actions_ = ReboundActions(game.project.project, game.files);
    input.SetBindings(actions_);
    rumbleStrength_ = 1;
    for (const auto& [key, value] : game.files.AllSettings()) {
        if (!key.starts_with(kVolumeSetting) && key != kRumbleSetting) continue;
        try {
            const float share = std::clamp(ParseFloat(value), 0.F, 1.F);
            if (key == kRumbleSetting) {
                rumbleStrength_ = share;
            } else {
                audio.SetUserVolume(key.substr(kVolumeSetting.size()), share);
            }
        } catch (const Error& error) {
            game.project.diagnostics.Warning({}, fmt::format("the setting {}: {}", key, error.what()));
        }
    }
    return true;
}

Motors PlayerSettings::Rumble(Game& game, bool playing) const {
    if (!playing) game.world.input.rumble.Stop();
    const Motors asked = game.world.input.rumble.Level();
    return {asked.low * rumbleStrength_, asked.high * rumbleStrength_};
}

void FollowTyping(Game* game, InputMapper& input) {
    const TextField* field = game != nullptr ? FieldBeingEdited(game->world) : nullptr;
    input.typing = field != nullptr;
    input.selectedText = field != nullptr ? field->SelectedText() : "";
}

bool GameBindsKey(const std::vector<InputAction>& actions, std::string_view key) {
    const auto has = [](const auto& names, std::string_view name) {
        return std::find(names.begin(), names.end(), name) != names.end();
    };
    return std::any_of(actions.begin(), actions.end(), [&](const InputAction& action) {
        // Menus are not always open, so their built-in keys take nothing away.
        return !has(kMenuActions, action.name.View()) && (has(action.keys, key) || has(action.negativeKeys, key));
    });
}

} // namespace pinion
