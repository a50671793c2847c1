#pragma once

#include "content/project.h"

namespace pinion {

class AudioPlayer;
class Game;
class InputMapper;

/// Carries a game's bindings and the player's volumes to the devices, and the keyboard's layout to the game, for a
/// window of its own or the editor's.
class PlayerSettings {
public:
    /// Cheap enough for every frame. True when they had changed.
    bool Apply(Game& game, InputMapper& input, AudioPlayer& audio);
    /// With the players' own bindings in place, and once for each set of keys.
    const std::vector<InputAction>& Actions() const { return actions_; }
    /// What the game asks of the pads' motors, at the player's strength. A game that is not playing stops asking.
    Rumbles Rumble(Game& game, bool playing) const;

private:
    std::vector<InputAction> projectActions_;
    std::vector<InputAction> actions_;
    float rumbleStrength_ = 1;
    int version_ = -1;
};

/// Frees the devices of the players who have left, and tells the mapper whether others may join. Call it after a frame.
void FollowPlayers(const Game& game, InputMapper& input);

/// Tells the mapper whether the keyboard goes to a text field of this game, which may be null.
void FollowTyping(Game* game, InputMapper& input);

/// Such a key is the game's, and does not work the tools around it.
bool GameBindsKey(const std::vector<InputAction>& actions, std::string_view key);

} // namespace pinion
