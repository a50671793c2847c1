#include "editor/play/play_controls.h"

#include "editor/play/play_panels.h"
#include "editor/shell/gui.h"
#include "platform/window.h"
#include "sim/services/rebinding_service.h"

#include <imgui.h>

#include <random>
#include <utility>

namespace pinion::editor {

PlayControls::Running::Running(EditedProject& project, PlayOptions options)
    : mode(project, std::move(options)), renderer(mode.GetGame().project.library, mode.GetWorld().diagnostics) {}

void PlayControls::Start(bool fromProjectStart) {
    Stop();
    // The question of what to keep comes first.
    if (tunings.CountKeepable() > 0) return;
    const SceneDocument* scene = editor.Scene();
    const PlayOptions options{fromProjectStart || scene == nullptr || scene->IsPrefab() ? "" : scene->Path(),
                              playerFiles, std::random_device()(),
                              [this](std::string_view line) { editor.Log(ConsoleLine{std::string(line)}); },
                              [this](const Diagnostic& problem) { editor.Log(problem); }};
    if (!editor.Try([&] { running_ = std::make_unique<Running>(editor.project, options); })) {
        editor.status.text.insert(0, "Cannot play: ");
        return editor.Show("Problems");
    }
    if (editor.window != nullptr) {
        running_->audio = std::make_unique<AudioPlayer>(Mode().GetGame().project.library);
        UpgradeKeyBindings(Mode().GetGame().files, editor.window->input.layout);
    }
    editor.playing = editor.watchingGame = editor.gameHasKeyboard = true;
    stepAsked_ = false;
    SelectAsInScene();
    for (const std::string_view title : {"Game", "Hierarchy", "Inspector", bottomTab_.c_str()}) editor.Show(title);
    editor.Say(
        fmt::format("Playing {}. What you change in the inspector can be kept.", Mode().GetGame().options.scene));
}

void PlayControls::SelectAsInScene() {
    selected = {};
    const SceneNode* edited =
        editor.Scene() != nullptr ? editor.Scene()->Tree().Find(editor.Selected().Primary()) : nullptr;
    if (edited == nullptr) return;
    for (const NodeId node : GetWorld().Nodes()) {
        const NodeInfo& info = GetWorld().Info(node);
        if (info.key == edited->data->key && info.file == editor.Scene()->Path()) return Select(node);
    }
}

void PlayControls::Stop() {
    if (!Playing()) return;
    for (const std::unique_ptr<EditorPanel>& panel : editor.panels) {
        if (panel->slot == Slot::Bottom && panel->visible) bottomTab_ = panel->title;
    }
    tunings.Refresh(GetWorld());
    running_.reset();
    if (editor.window != nullptr) {
        editor.window->input.SetBindings({});
        FollowTyping(nullptr, editor.window->input);
        editor.window->Rumble({});
    }
    editor.playing = editor.watchingGame = editor.gameHasKeyboard = false;
    for (const std::string_view title : {"Scene", "Hierarchy", "Inspector"}) editor.Show(title);
    editor.Say("Stopped.");
    tunings.CountKeepable() > 0 ? OfferToKeepTuned(*this) : tunings.Clear();
}

void PlayControls::SetPaused(bool paused) {
    Mode().transport.paused = paused;
    if (paused) return;
    editor.Show("Game");
    editor.gameHasKeyboard = !ImGui::GetIO().WantTextInput;
}

void PlayControls::Visit(int frame) {
    const LiveLoop* loop = Mode().GetSession().Loop();
    if (loop != nullptr && (frame < loop->Start() || frame > loop->End())) Mode().GetSession().LeaveLoop();
    Mode().GoTo(frame);
    editor.Show("Game");
    if (frame < Mode().GetTimeline().First())
        editor.Say(fmt::format("The history now begins at frame {}.", Mode().GetTimeline().First()));
}

void PlayControls::MarkLoop() {
    if (!Mode().transport.replayEnd) Mode().transport.MarkLoop(Mode().GetSession());
}

void PlayControls::RestartScene(bool replay) {
    if (!Playing()) return;
    Transport& transport = Mode().transport;
    editor.Try(
        [&] { replay ? transport.RestartAndReplay(Mode().GetSession()) : transport.Restart(Mode().GetSession()); });
    editor.Show("Game");
    editor.Say(replay ? "Restarted the scene, with your input up to now." : "Restarted the scene.");
}

void PlayControls::Select(NodeId node) {
    selected = node;
    revealSelected = true;
}

void PlayControls::EditLater(std::function<LiveEdit(const World&)> make, std::string before, std::string text) {
    editor.Later([this, makeEdit = std::move(make), from = std::move(before), to = std::move(text)] {
        if (!Playing()) return;
        const LiveEdit edit = makeEdit(GetWorld());
        Mode().Edit(edit);
        tunings.Note(GetWorld(), edit, from, to);
    });
}

void PlayControls::KeepTuned(std::optional<size_t> only, KeepIn where) {
    if (Playing()) tunings.Refresh(GetWorld());
    std::string files;
    for (const std::string& file : tunings.Keep(only, where, editor.Scene()))
        files.append(files.empty() ? "" : ", ").append(file);
    editor.Say(files.empty() ? "The files say that already" : "Kept in " + files);
}

void PlayControls::FilesChanged(const std::vector<std::string>& paths) {
    if (Playing()) running_->savedPaths.insert(running_->savedPaths.end(), paths.begin(), paths.end());
}

bool PlayControls::Busy() const {
    return Playing() && (!Mode().transport.paused || rewinding_ || stepAsked_ || Mode().transport.replayEnd ||
                         !running_->savedPaths.empty() || Mode().GetSession().Reloading());
}

Viewport PlayControls::FitGame(Vec2 size) const {
    const Project& project = Mode().GetGame().project.project;
    if (project.resolution == Vec2{}) return FitViewport(size, project.window);
    return FitViewport(size, project.resolution,
                       PictureSettingsOf(Mode().GetGame().project.library)->ScalingOf(project.resolution));
}

bool PlayControls::KeyIsOurs(std::string_view key) const {
    return !editor.gameHasKeyboard || !GameBindsKey(running_->settings.Actions(), key);
}

void PlayControls::TakeKeys() {
    rewinding_ = false;
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    const auto pressed = [this](std::string_view key, bool repeats = false) {
        return ChordPressed(key, repeats) && KeyIsOurs(key);
    };
    if (pressed("F5") || ChordPressed("Ctrl+P")) return editor.AfterTyping([this] { Playing() ? Stop() : Start(); });
    if (ChordPressed("Shift+F5")) return editor.AfterTyping([this] { Start(true); });
    if (!Playing()) return;
    if (pressed("F3")) showShapes = !showShapes;
    if (pressed("F4")) RestartScene(true);
    if (pressed("F10")) RestartScene(false);
    if (pressed("F6")) SetPaused(!Mode().transport.paused);
    if (pressed("F7", true)) Mode().GoTo(Mode().GetTimeline().Frame() - 1);
    if (pressed("F8", true)) Step();
    if (pressed("F9")) MarkLoop();
    // A Backspace that was down before the game's text field had the keyboard goes on rewinding.
    const bool erases =
        editor.window != nullptr && editor.window->input.typing && !editor.window->input.KeyHeld("Backspace");
    rewinding_ = editor.gameHasKeyboard && KeyHeld("Backspace") && KeyIsOurs("Backspace") && !erases;
}

// The game gets a click before Dear ImGui does, so the focus must follow it here, or a click on a panel would shoot.
void PlayControls::TakeClick() {
    const std::optional<Vec2> click = editor.window != nullptr ? editor.window->input.ClickPosition() : std::nullopt;
    if (click) editor.gameHasKeyboard = picture.Contains(*click) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

FrameInput PlayControls::InputForGame() const {
    const Viewport viewport = FitGame(picture.Size());
    FrameInput input = editor.input;
    input.mouse = picture.Size().x > 0 ? viewport.ToScreen(input.mouse - picture.min) : running_->lastInput.mouse;
    if (!editor.gameHasKeyboard) {
        input = running_->lastInput;
        input.ClearEvents();
        input.ReleaseAll();
        input.gamepads = editor.input.gamepads;
        // A game that pauses itself without the focus must still play on while its fields are tuned.
        input.focused = editor.input.focused;
    }
    input.lockstep = false;
    // The time for which the editor slept, or compiled, was no play.
    input.elapsed = running_->inMotion ? editor.input.elapsed : GetWorld().time.FixedDelta;
    input.screenSize = viewport.size;
    return input;
}

void PlayControls::Advance() {
    constexpr float kFastRewind = 5;
    constexpr double kReplaySecondsInAFrame = 0.03;
    PlayMode& mode = Mode();
    const FrameInput input = InputForGame();
    mode.speed = speed;
    mode.pauseOnError = pauseOnError;
    bool played = false;
    if (rewinding_) {
        const float seconds = std::min(input.elapsed, Time::kLongestFrame);
        mode.transport.Rewind(mode.GetSession(), seconds * (ImGui::GetIO().KeyShift ? kFastRewind : 1));
    } else if (mode.transport.replayEnd) {
        mode.transport.ContinueReplay(mode.GetSession(), kReplaySecondsInAFrame);
    } else if (std::exchange(stepAsked_, false)) {
        mode.Step(input);
        running_->lastInput = input;
    } else {
        played = mode.Advance(input);
    }
    if (played) running_->lastInput = input;
    running_->inMotion = rewinding_ || !mode.transport.paused;

    const Rumbles rumbles = running_->settings.Rumble(mode.GetGame(), played && !mode.transport.paused);
    if (editor.window != nullptr) editor.window->Rumble(rumbles);
    if (editor.window != nullptr && played) FollowPlayers(mode.GetGame(), editor.window->input);
    BuildSoundList(GetWorld(), running_->sounds);
    if (running_->audio == nullptr) return;
    if (!played || muted) running_->audio->StopSounds();
    if (!played || muted)
        running_->sounds = {.music = muted ? MusicCue{} : running_->sounds.music, .buses = running_->sounds.buses};
    running_->audio->Play(running_->sounds, input.elapsed);
}

void PlayControls::Update() {
    TakeKeys();
    if (!Playing()) return;
    TakeClick();
    editor.Try([this] {
        Mode().Reload(std::exchange(running_->savedPaths, {}));
        if (std::exchange(Mode().GetGame().wantsFreshStart, false))
            editor.Say("Part of that edit to Ready needs a fresh start: F4 replays your input, and F10 only restarts.");
        if (editor.window != nullptr)
            running_->settings.Apply(Mode().GetGame(), editor.window->input, *running_->audio);
        Advance();
        if (editor.window != nullptr)
            FollowTyping(editor.gameHasKeyboard ? &Mode().GetGame() : nullptr, editor.window->input);
    });
    if (const std::optional<int> code = Mode().GetGame().exitCode) {
        Stop();
        editor.Say(fmt::format("The game quit with status {}.", *code));
    }
}

} // namespace pinion::editor
