#include "player/window_player.h"

#include "content/xml_reading.h"
#include "core/can_develop.h"
#include "platform/picture.h"
#include "player/monitor.h"
#include "sim/debug_overlay.h"
#include "sim/services/rebinding_service.h"
#include "sim/services/settings_service.h"
#include "view/ui/touch_controls.h"
#include "view/view.h"

#include <utility>

namespace pinion {

WindowPlayer::WindowPlayer(Run& run) : run_(run), window_(ChooseWindowOptions()) {
    BuildEmptyDrawList(window_.GetViewport(), picture_);
    if (RunMonitor* monitor = run_.options.monitor) monitor->show = [this](bool fresh) { return ShowWhileHeld(fresh); };
}

WindowPlayer::~WindowPlayer() {
    if (RunMonitor* monitor = run_.options.monitor) monitor->show = nullptr;
}

WindowOptions WindowPlayer::ChooseWindowOptions() const {
    WindowOptions options;
    if (const OpenProject* open = run_.GetSession().Project()) {
        options = {open->project.name, open->project.window, open->project.resolution};
        options.scaling = open->project.picture.ScalingOf(options.resolution);
    }
    if (const Game* game = run_.OwnGame()) {
        options.resolution = run_.Resolution();
        options.fullscreen = game->files.Setting(kFullscreenSetting) == "true";
        options.vsync = game->files.Setting(kVSyncSetting) != "false";
        if (const std::string& icon = game->project.project.icon; !icon.empty())
            options.icon = game->project.library.TryGet(icon, &LoadPicture, {Name(kProjectFile), 1, 1});
    }
    return options;
}

void WindowPlayer::AdoptGame(Game& game) {
    if (std::exchange(adopted_, &game) == &game) return;
    // The new mixer has yet to hear of the player's volumes, and the old one must be gone before it opens.
    settings_ = {};
    audio_.reset();
    renderer_ = std::make_unique<Renderer>(game.project.library, game.world.diagnostics);
    audio_ = std::make_unique<AudioPlayer>(game.project.library);
    if (!run_.Replaying()) UpgradeKeyBindings(run_.OwnGame()->files, window_.input.layout);
}

void WindowPlayer::ApplySettings() {
    const bool changed = settings_.Apply(*run_.OwnGame(), window_.input, *audio_);
    if (changed) time_.AvoidKeysOf(settings_.Actions());
    const Scaling scaling = run_.ChooseScaling();
    if (!changed && scaling == window_.Options().scaling) return;
    WindowOptions options = ChooseWindowOptions();
    options.scaling = scaling;
    window_.SetOptions(options);
}

bool WindowPlayer::Advance(Game& game, const FrameInput& input) {
    const bool developing = CanDevelop() && run_.options.developing;
    if (developing && time_.Pressed(window_.input, "F3")) showShapes_ = !showShapes_;
    if (time_.Pressed(window_.input, "F11"))
        run_.OwnGame()->files.SetSetting(kFullscreenSetting, window_.Options().fullscreen ? "false" : "true");
    if (run_.PlaysOnline()) {
        run_.online->Play(input);
        return true;
    }
    const TimeControls::Action action =
        developing ? time_.Update(run_.GetSession(), window_.input, input.elapsed) : TimeControls::Action::Play;
    if (action == TimeControls::Action::Hold) return false;
    if (action == TimeControls::Action::Step) {
        run_.PlayFrame(Transport::OneStep(game.world, input));
    } else if (run_.Lockstep() || run_.Replaying()) {
        PlayOwedFrames(game, input);
    } else {
        run_.PlayFrame(input);
    }
    return true;
}

void WindowPlayer::PlayOwedFrames(Game& game, const FrameInput& input) {
    const FrameInput unplayed = std::exchange(gathered_, input);
    gathered_.KeepEventsOf(unplayed);
    for (owedSeconds_ = std::min(owedSeconds_ + input.elapsed, Time::kLongestFrame);
         owedSeconds_ > 0 && !run_.Ended();) {
        run_.PlayFrame(gathered_);
        gathered_.ClearEvents();
        owedSeconds_ -= std::max(game.world.time.RealDelta, 1e-4F);
    }
}

bool WindowPlayer::PlayAndSound(Game& game, const FrameInput& input) {
    AdoptGame(game);
    ApplySettings();
    const bool playing = Advance(game, input);
    if (playing) FollowPlayers(game, window_.input);
    window_.Rumble(settings_.Rumble(game, playing));
    BuildSoundList(game.world, sounds_);
    if (!playing) {
        audio_->StopSounds();
        sounds_.loops.clear();
    }
    // They would wait, and then all be heard at once.
    if (!window_.Audible()) sounds_.cues.clear();
    audio_->Play(sounds_, input.elapsed);
    return playing;
}

void WindowPlayer::BuildPicture() {
    Session& session = run_.GetSession();
    if (run_.PlaysOnline() && !run_.InMatch()) {
        run_.online->Draw(picture_, [&] { BuildEmptyDrawList(window_.GetViewport(), picture_); });
    } else if (Game* game = run_.CurrentGame()) {
        const auto build = [&] { BuildDrawList(game->world, window_.GetViewport(), picture_, renderer_.get()); };
        run_.InMatch() ? run_.online->Draw(picture_, build) : build();
        ListTouchAreas(game->world, window_.GetViewport(), window_.input.fingers.areas);
        if (CanDevelop() && showShapes_) AddDebugOverlay(game->world, picture_);
        if (CanDevelop() && session.Loop() != nullptr) AddTrails(*session.Loop(), picture_);
    } else {
        BuildEmptyDrawList(window_.GetViewport(), picture_);
    }
    if (CanDevelop() && run_.options.developing) time_.Draw(session, picture_);
}

bool WindowPlayer::ShowWhileHeld(bool fresh) {
    // Its input and its time are dropped, so the game sees neither.
    window_.Poll();
    window_.Rumble({});
    if (audio_ != nullptr) {
        audio_->StopSounds();
        if (fresh) BuildPicture();
    }
    renderer_->Draw(picture_, window_);
    window_.Present();
    return !window_.CloseRequested();
}

FrameInput WindowPlayer::PollWindow() {
    const bool wasFullscreen = window_.Options().fullscreen;
    const FrameInput input = window_.Poll();
    if (Game* game = run_.OwnGame(); game != nullptr && window_.Options().fullscreen != wasFullscreen)
        game->files.SetSetting(kFullscreenSetting, wasFullscreen ? "false" : "true");
    return input;
}

bool WindowPlayer::Frame() {
    run_.Idle();
    const FrameInput input = run_.Ended() ? FrameInput() : PollWindow();
    if (run_.Ended() || window_.CloseRequested()) {
        window_.Rumble({});
        return false;
    }
    const FrameStats::Clock::time_point start = FrameStats::Clock::now();
    run_.ReloadSaved();
    Game* game = run_.CurrentGame();
    const bool playing = game != nullptr && PlayAndSound(*game, input);
    FollowTyping(run_.Replaying() || !run_.options.input.empty() ? nullptr : game, window_.input);
    const FrameStats::Clock::time_point played = FrameStats::Clock::now();
    // The old scene stays in view for one more frame, or the new one would flash up before its Ready.
    if (!playing || (game == run_.CurrentGame() && (game->SceneHasRun() || run_.InLobby()))) BuildPicture();
    renderer_->Draw(picture_, window_);
    if (run_.options.stats) {
        run_.stats.AddDrawing(FrameStats::SecondsSince(played), renderer_->DrawCalls());
        run_.stats.EndFrame(FrameStats::SecondsSince(start));
    }
    window_.Present();
    return true;
}

void WindowPlayer::BuildLastPicture() {
    if (run_.CurrentGame() != nullptr) AdoptGame(*run_.CurrentGame());
    BuildPicture();
}

void WindowPlayer::ShowLastPicture() {
    window_.Poll();
    BuildLastPicture();
    renderer_->Draw(picture_, window_);
    window_.Present();
}

void WindowPlayer::Play() {
    while (Frame()) {
    }
    if (run_.options.screenshot.empty()) return;
    BuildLastPicture();
    ReadOrReport(run_.diagnostics, {}, [&] { SavePng(renderer_->Capture(picture_), run_.options.screenshot); });
}

} // namespace pinion
