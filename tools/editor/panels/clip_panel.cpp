#include "editor/panels/clip_panel.h"

#include "editor/model/files/asset_types.h"
#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

const ComponentTemplate* AnimatorOf(const SceneNode& node) {
    for (const ComponentTemplate& component : node.data->components) {
        if (component.type->name == "Animator") return &component;
    }
    return nullptr;
}

} // namespace

ClipPanel::ClipPanel(Editor& editor) : EditorPanel("Clip", Slot::Bottom), editor_(editor) {
    for (const std::string& path : RecoverableFiles(editor.project)) {
        if (TypeOfAsset(editor.project.Files(), path) == AssetType::Clip) editor.Try([&] { Open(path); });
    }
}

void ClipPanel::Open(std::string_view path) {
    const auto known = std::ranges::find_if(clips_, [&](const auto& each) { return each->Path() == path; });
    Edit(known != clips_.end() ? **known : *clips_.emplace_back(std::make_unique<ClipDocument>(editor_.project, path)));
}

void ClipPanel::Edit(ClipDocument& clip) {
    clip_ = &clip;
    track_ = kNoTrack;
    time_ = zoom_ = 0;
    playing_ = false;
    posedFrom_ = {std::get<0>(posedFrom_), {}, nullptr, 0};
    constexpr float kRoomForLanes = 15;
    editor_.preferences.bottomHeight = std::max(editor_.preferences.bottomHeight, kRoomForLanes);
    editor_.Show(*this);
    editor_.focused = this;
}

bool ClipPanel::OwnsClip() const {
    return std::ranges::any_of(clips_, [&](const auto& each) { return each.get() == clip_; });
}

EditedFile* ClipPanel::File() {
    const bool open = std::ranges::count(editor_.project.OpenFiles(), clip_) > 0;
    if (clip_ != nullptr && (!open || clip_->ClipElement() == nullptr))
        clip_ = clips_.empty() ? nullptr : clips_.back().get();
    return clip_;
}

void ClipPanel::Close() {
    if (OwnsClip()) clip_->DiscardRecovery();
    std::erase_if(clips_, [&](const auto& each) { return each.get() == clip_; });
    clip_ = nullptr;
    if (!clips_.empty()) Open(clips_.back()->Path());
}

bool ClipPanel::CloseFile(EditedFile& file) {
    const auto closed = std::ranges::find_if(clips_, [&](const auto& each) { return each.get() == &file; });
    if (closed == clips_.end()) return false;
    clip_ = closed->get();
    Close();
    return true;
}

std::string ClipPanel::Badge() const {
    return std::ranges::any_of(clips_, [](const auto& each) { return each->Modified(); }) ? "•" : "";
}

void ClipPanel::Command(std::function<void(ClipDocument&)> work) {
    editor_.Later([this, work = std::move(work)] {
        if (File() != nullptr) work(*clip_);
    });
}

float ClipPanel::Length() const { return SecondsIn(clip_->Playable().length); }

// The selection's Animator, or else the selection itself. With none, a node that plays this clip.
NodeKey ClipPanel::FindSubject() const {
    if (clip_ == nullptr || editor_.Scene() == nullptr) return NodeKey::None;
    const SceneTree& tree = editor_.Scene()->Tree();
    if (const SceneNode* selected = tree.Find(editor_.Selected().Primary())) {
        const SceneNode* above = selected;
        while (above != nullptr && AnimatorOf(*above) == nullptr) above = tree.Parent(*above);
        return (above != nullptr ? above : selected)->key;
    }
    for (const SceneNode& node : tree.nodes) {
        const ComponentTemplate* animator = AnimatorOf(node);
        const FieldValue* played = animator != nullptr ? animator->Find(OwnsClip() ? "Clip" : "Controller") : nullptr;
        if (played != nullptr && played->value.As<std::string_view>() == clip_->Path()) return node.key;
    }
    return NodeKey::None;
}

void ClipPanel::Pose() {
    ScenePreview& preview = editor_.preview;
    preview.Follow(editor_.Scene());
    subject_ = visible ? FindSubject() : NodeKey::None;
    const NodeId node = previewing_ && !editor_.watchingGame ? preview.NodeOf(subject_) : NodeId{};
    const decltype(posedFrom_) source{preview.Builds(), node ? subject_ : NodeKey::None, clip_,
                                      clip_ != nullptr ? clip_->Revision() : 0};
    if (source != posedFrom_) {
        if (pose_ && std::get<0>(posedFrom_) == preview.Builds()) {
            pose_->Restore();
            preview.Touch();
        }
        pose_.reset();
        posedTime_.reset();
        posedFrom_ = source;
        if (node) pose_.emplace(preview.GetWorld(), node, clip_->Playable());
    }
    if (!pose_ || posedTime_ == time_) return;
    posedTime_ = time_;
    pose_->Show(time_);
    preview.Touch();
}

void ClipPanel::Update() {
    if (File() == nullptr || !visible) playing_ = false;
    if (playing_) {
        time_ += std::min(ImGui::GetIO().DeltaTime, 0.1F);
        playing_ = time_ < Length() || (clip_->Playable().loop && Length() > 0);
        time_ = playing_ ? std::fmod(time_, Length()) : Length();
    }
    if (clip_ != nullptr || pose_) editor_.Try([&] { Pose(); });
}

void ClipPanel::AddKey(size_t track, float time) {
    Command([this, track, time](ClipDocument& clip) {
        key_ = clip.AddKey(track, time, clip.ValueAt(track, time));
        track_ = track;
        time_ = time;
    });
}

void ClipPanel::DeleteSelected() {
    Command([track = track_, key = key_](ClipDocument& clip) { clip.RemoveKey(track, key); });
}

void ClipPanel::DrawClosing() {
    if (ToolButton("×", "Close Clip", "Close this clip")) {
        if (clip_->Modified() && OwnsClip()) {
            ImGui::OpenPopup("closing");
        } else {
            Command([this](ClipDocument&) { Close(); });
        }
    }
    if (!ImGui::BeginPopup("closing")) return;
    for (const bool save : {true, false}) {
        if (!MenuEntry(save ? "Save and Close" : "Discard the Changes")) continue;
        Command([this, save](ClipDocument& clip) {
            if (save) clip.Save();
            Close();
        });
    }
    ImGui::EndPopup();
}

void ClipPanel::DrawBar() {
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos()) + FromGui(ImGui::GetStyle().FramePadding);
    const float width = std::clamp(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), Em(3), Em(11));
    ImGui::SetNextItemWidth(width);
    if (ImGui::BeginCombo("##clip", "")) {
        for (const std::unique_ptr<ClipDocument>& clip : clips_) {
            if (ListRow(clip->Path(), clip.get() == clip_)) editor_.Later([this, path = clip->Path()] { Open(path); });
        }
        ImGui::EndCombo();
    }
    PaintText(corner, clip_->Title(), theme::kText, width - Em(2));
    ImGui::SameLine(0, 0);
    DrawClosing();
    PlaceBeside(ButtonWidth("▶"));
    if (ToolButton(playing_ ? "■" : "▶", "Play Clip", "Play the clip in the scene view", playing_)) {
        playing_ = !playing_;
        if (playing_ && time_ >= Length()) time_ = 0;
    }
    PlaceBeside(ButtonWidth("+ Track"));
    if (ToolButton("+ Track", "Add Track", "Animate a field, or add frames, a call or a sound"))
        editor_.Try([&] { OfferTracks(); });
    DrawTrackChoices();
    const bool chosen = track_ != kNoTrack;
    PlaceBeside(ButtonWidth("+ Key"), 0);
    if (ToolButton("+ Key", "Add Key", "A key at the playhead; or double-click a track", false,
                   chosen && clip_->Tracks()[track_].keyed)) {
        AddKey(track_, PlayheadTime());
    }
    PlaceBeside(ButtonWidth("− Key"), 0);
    if (ToolButton("− Key", "Delete Key", "Delete the selected key (Delete)", false, chosen)) DeleteSelected();
    PlaceBeside(ButtonWidth("Preview"));
    const SceneNode* subject = editor_.Scene() != nullptr ? editor_.Scene()->Tree().Find(subject_) : nullptr;
    const std::string tip = subject != nullptr
                                ? fmt::format("Show the clip on {}; the scene itself is not changed", subject->Label())
                                : "Select a node to see the clip on it";
    if (ToolButton("Preview", "Preview Clip", tip, previewing_ && subject != nullptr, subject != nullptr))
        previewing_ = !previewing_;
}

void ClipPanel::Draw() {
    if (File() == nullptr) return EmptyHint("Double-click a clip in Assets, or make one there with +");
    const std::vector<ClipTrack>& tracks = clip_->Tracks();
    if (track_ >= tracks.size()) track_ = kNoTrack;
    if (track_ != kNoTrack) key_ = std::min(key_, std::max<size_t>(tracks[track_].keys.size(), 1) - 1);
    if (editor_.focused == this && track_ != kNoTrack && Shortcut("Delete")) DeleteSelected();

    ImGui::BeginChild("timeline", {-std::min(Em(15), ImGui::GetContentRegionAvail().x * 0.3F), 0}, false,
                      ImGuiWindowFlags_NoScrollbar);
    DrawBar();
    DrawLanes();
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("details");
    DrawDetails();
    ImGui::EndChild();
}

} // namespace pinion::editor
