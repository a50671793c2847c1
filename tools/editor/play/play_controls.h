#pragma once

#include "editor/editor.h"
#include "editor/play/play_mode.h"
#include "editor/play/tunings.h"
#include "editor/shell/theme.h"
#include "platform/sound/audio_player.h"
#include "player/player_settings.h"

namespace pinion::editor {

/// By EventKind.
inline constexpr std::array<uint32_t, kEventKindNames.size()> kEventColors = {
    theme::kAccent, Rgb(0xf0a35e), theme::kError, theme::kGood, Rgb(0xe9d85c)};

/// Joins a PlayMode to the editor: its keys, devices, sound and console. The panels of play share it.
class PlayControls {
public:
    explicit PlayControls(Editor& usedEditor) : editor(usedEditor), tunings(usedEditor.project) {}

    bool Playing() const { return running_ != nullptr; }
    /// These three are for while it is playing.
    PlayMode& Mode() const { return running_->mode; }
    World& GetWorld() const { return Mode().GetWorld(); }
    Renderer& GetRenderer() const { return running_->renderer; }

    /// Plays the scene in front, or the project's start if asked or if that is no scene. Not while drawing.
    void Start(bool fromProjectStart = false);
    /// Offers to keep what was tuned. Not while drawing.
    void Stop();
    void SetPaused(bool paused);
    void Step() { stepAsked_ = true; }
    /// Pauses at a frame, leaving a loop that does not hold it.
    void Visit(int frame);
    void MarkLoop();
    /// Starts the scene again in the current code, and if asked plays the recorded input back to now. Not while
    /// drawing.
    void RestartScene(bool replay);
    void Select(NodeId node);
    /// Makes and applies an edit once this frame is drawn, and shows why if that fails. The field went from
    /// `before` to `text`.
    void EditLater(std::function<LiveEdit(const World&)> make, std::string before, std::string text);
    /// As Tunings::Keep, and says what it did. Not while drawing.
    void KeepTuned(std::optional<size_t> only, KeepIn where);

    /// In every frame: takes the keys, and plays.
    void Update();
    void FilesChanged(const std::vector<std::string>& paths);
    bool Busy() const;
    /// The game as its own window would show it, fitted into a picture of this size.
    Viewport FitGame(Vec2 size) const;

    Editor& editor;
    Tunings tunings;
    /// It may be dead at this frame and alive at another.
    NodeId selected;
    /// Asks the hierarchy to unfold and scroll to it.
    bool revealSelected = false;
    /// Where the picture was last drawn, in the editor's window. Empty while its tab is behind another.
    Bounds picture;
    float speed = 1;
    bool showShapes = false;
    bool showTrails = true;
    bool muted = false;
    bool pauseOnError = false;
    bool playerFiles = false;

private:
    struct Running {
        Running(EditedProject& project, PlayOptions options);

        PlayMode mode;
        Renderer renderer;
        /// Null with no window.
        std::unique_ptr<AudioPlayer> audio;
        PlayerSettings settings;
        SoundList sounds;
        std::vector<std::string> savedPaths;
        FrameInput lastInput;
        bool inMotion = false;
    };

    void SelectAsInScene();
    bool KeyIsOurs(std::string_view key) const;
    void TakeKeys();
    void TakeClick();
    FrameInput InputForGame() const;
    void Advance();

    std::unique_ptr<Running> running_;
    /// The tab that Play brings to the front of the bottom slot.
    std::string bottomTab_ = "Timeline";
    bool stepAsked_ = false;
    bool rewinding_ = false;
};

/// A panel that has a tab only while a game plays.
class PlayPanel : public EditorPanel {
public:
    PlayPanel(PlayControls& controls, std::string name, Slot place)
        : EditorPanel(std::move(name), place), play_(controls) {}
    bool Offered() const override { return play_.Playing(); }

protected:
    PlayControls& play_;
};

} // namespace pinion::editor
