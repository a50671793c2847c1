#pragma once

#include "platform/renderer.h"
#include "platform/sound/audio_player.h"
#include "platform/window.h"
#include "player/player_settings.h"
#include "player/run.h"
#include "player/time_controls.h"

namespace pinion {

/// Plays a run in a window, with sound, the error overlay and the time controls.
class WindowPlayer {
public:
    explicit WindowPlayer(Run& run);
    ~WindowPlayer();
    WindowPlayer(const WindowPlayer&) = delete;
    WindowPlayer& operator=(const WindowPlayer&) = delete;

    /// Every frame, and then the screenshot if one is wanted.
    void Play();
    /// One frame, for a browser, which has the loop. False once the run has ended.
    bool Frame();
    /// Draws the game as it stands, and plays nothing.
    void ShowLastPicture();

private:
    WindowOptions ChooseWindowOptions() const;
    FrameInput PollWindow();
    void AdoptGame(Game& game);
    void ApplySettings();
    /// These two give false while the time controls hold the game.
    bool PlayAndSound(Game& game, const FrameInput& input);
    bool Advance(Game& game, const FrameInput& input);
    /// For a run whose frames have lengths of their own: as many as the window's frame took.
    void PlayOwedFrames(Game& game, const FrameInput& input);
    void BuildPicture();
    void BuildLastPicture();
    bool ShowWhileHeld(bool fresh);

    Run& run_;
    Window window_;
    std::unique_ptr<Renderer> renderer_ = std::make_unique<Renderer>();
    std::unique_ptr<AudioPlayer> audio_;
    /// The one whose files those two read.
    const Game* adopted_ = nullptr;
    TimeControls time_;
    DrawList picture_;
    SoundList sounds_;
    PlayerSettings settings_;
    float owedSeconds_ = 0;
    /// Presses made between two lockstep frames.
    FrameInput gathered_;
    bool showShapes_ = false;
};

} // namespace pinion
