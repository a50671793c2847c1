#pragma once

#include "editor/assets/thumbnails.h"
#include "platform/sound/audio_player.h"

namespace pinion::editor {

/// Shows the file that is selected in Assets, and plays a sound. Its tab lies beside the inspector's, and gives way to
/// that as soon as the user turns to anything else.
class AssetPreview : public EditorPanel {
public:
    explicit AssetPreview(Editor& editor) : EditorPanel("Preview", Slot::Right), editor_(editor) {}

    /// With an empty path, it has no tab.
    void Show(const std::string& path);
    void Play(const std::string& path);

    void Update() override;
    void Draw() override;
    void FilesChanged(const std::vector<std::string>& /*paths*/) override { stale_ = true; }
    bool Offered() const override { return !path_.empty(); }
    bool Busy() const override { return played_.has_value() || (stale_ && visible); }
    bool TakesEditKeys() const override { return true; }

private:
    void Load();
    void LoadSound();
    void DrawPicture();
    void DrawSound();

    Editor& editor_;
    std::string path_;
    bool stale_ = false;
    /// The panel that had the focus when it was brought to the front.
    const EditorPanel* askedBy_ = nullptr;
    AssetType type_ = AssetType::Other;
    Thumbnail picture_;
    std::string facts_;
    std::optional<std::vector<SourcePosition>> users_;
    /// Of a sound: the loudest sample in each of its parts, from 0 to 1, and its seconds, or 0 if unknown.
    std::vector<float> peaks_;
    float length_ = 0;
    /// The seconds for which it has been playing.
    std::optional<float> played_;
    std::unique_ptr<AudioPlayer> audio_;
};

} // namespace pinion::editor
