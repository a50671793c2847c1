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
    std::vector<std::vector<InputAction>> players(game.world.input.players.size());
    for (size_t i = 0; i < players.size(); i++)
        players[i] = ReboundActions(game.project.project, game.files, static_cast<int>(i));
    input.SetBindings(actions_, players);
    for (const std::vector<InputAction>& own : players) actions_.insert(actions_.end(), own.begin(), own.end());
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

Rumbles PlayerSettings::Rumble(Game& game, bool playing) const {
    if (!playing) game.world.input.rumble.Stop();
    const Input& input = game.world.input;
    // Where only one player is at this machine, every pad is theirs.
    const auto felt = [&](int player) {
        const Motors asked = input.rumble.Level(input.localPlayer != kEveryone ? input.localPlayer : player);
        return Motors{asked.low * rumbleStrength_, asked.high * rumbleStrength_};
    };
    Rumbles rumbles{felt(kEveryone)};
    for (size_t i = 0; i < kMaxPlayers; i++) rumbles.players[i] = felt(static_cast<int>(i));
    return rumbles;
}

void FollowPlayers(const Game& game, InputMapper& input) {
    const Input& played = game.world.input;
    if (played.localPlayer != kEveryone) return;
    input.seats.joining = played.Joining;
    for (size_t i = 0; i < std::min(played.players.size(), input.seats.All().size()); i++) {
        if (played.players[i].left) input.seats.Free(i);
    }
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
