#pragma once

#include "editor/editor.h"
#include "editor/model/clip/clip_document.h"
#include "editor/model/clip/clip_pose.h"
#include "editor/widgets/choice_list.h"
#include "editor/widgets/field_spec.h"

namespace pinion::editor {

/// Edits clips: tracks and keys on a time ruler, shown on a node of the open scene.
class ClipPanel : public EditorPanel {
public:
    /// Opens the clips that have unsaved work to offer back.
    explicit ClipPanel(Editor& editor);

    /// Throws if it cannot. Not while drawing.
    void Open(std::string_view path);
    /// A clip of a file that another panel owns, for as long as that is open.
    void Edit(ClipDocument& clip);

    void Update() override;
    void Draw() override;
    EditedFile* File() override;
    bool CloseFile(EditedFile& file) override;
    bool Busy() const override { return playing_; }
    std::string Badge() const override;

private:
    static constexpr size_t kNoTrack = SIZE_MAX;

    // clip_panel.cpp
    void Close();
    bool OwnsClip() const;
    void Command(std::function<void(ClipDocument&)> work);
    NodeKey FindSubject() const;
    void Pose();
    void DrawBar();
    void DrawClosing();
    void AddKey(size_t track, float time);
    void DeleteSelected();
    float Length() const;
    /// To the millisecond.
    float PlayheadTime() const { return std::round(time_ * 1000) / 1000; }

    // clip_lanes.cpp
    void DrawRuler(float width);
    void DrawLanes();
    void DrawLane(size_t index, float width);
    void DrawKey(size_t track, size_t key, float top);
    float PixelOf(float seconds) const { return origin_ + (seconds - start_) * zoom_; }
    float TimeUnderPointer() const;
    void PanAndZoom();

    // clip_details.cpp
    void DrawDetails();
    void AttributeRow(const XmlElement& element, const FieldSpec& spec, std::string_view fallback = {});
    void OfferTracks();
    void DrawTrackChoices();

    Editor& editor_;
    std::vector<std::unique_ptr<ClipDocument>> clips_;
    ClipDocument* clip_ = nullptr;
    size_t track_ = kNoTrack;
    size_t key_ = 0;
    /// Where the selected key is being dragged to.
    std::optional<float> dragged_;

    float time_ = 0;
    bool playing_ = false;
    bool previewing_ = true;
    NodeKey subject_ = NodeKey::None;
    std::optional<ClipPose> pose_;
    /// What `pose_` was made from: the preview's build, the subject, the clip and its revision.
    std::tuple<uint64_t, NodeKey, const ClipDocument*, uint64_t> posedFrom_;
    std::optional<float> posedTime_;

    /// The time at the ruler's left end, that end in the window, and pixels to a second. No zoom fits the clip.
    float start_ = 0;
    float origin_ = 0;
    float zoom_ = 0;
    float lastLength_ = 0;
    ChoiceList choiceList_;
    std::vector<TrackChoice> choices_;
};

} // namespace pinion::editor
