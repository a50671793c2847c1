#include "editor/panels/clip_panel.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

// The Clip panel's ruler, and the lanes under it.
namespace pinion::editor {
namespace {

float LaneLabelWidth() { return Em(10); }
float LaneHeight() { return Em(1.35F); }

// The smallest of 1, 2 and 5 times a power of ten that is at least this.
double RoundTimeStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least) return power * factor;
    }
    return power * 10;
}

} // namespace

float ClipPanel::TimeUnderPointer() const {
    const double step = std::max(RoundTimeStep(ImGui::GetIO().KeyAlt ? 1 / zoom_ : 5 / zoom_), 0.001);
    const double time = start_ + (ImGui::GetMousePos().x - origin_) / zoom_;
    return static_cast<float>(std::round(std::max(time, 0.0) / step) * step);
}

void ClipPanel::PanAndZoom() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle)) start_ -= io.MouseDelta.x / zoom_;
    if (io.KeyCtrl && io.MouseWheel != 0) {
        const float pointer = io.MousePos.x - origin_;
        const float under = start_ + pointer / zoom_;
        zoom_ = std::clamp(zoom_ * std::pow(1.25F, io.MouseWheel), 0.01F, 20000.F);
        start_ = under - pointer / zoom_;
    }
    start_ = std::clamp(start_, 0.F, 1e5F);
}

void ClipPanel::DrawRuler(float width) {
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float bottom = corner.y + LaneHeight();
    ImGui::InvisibleButton("ruler", {width, LaneHeight()});
    Landmark("Clip ruler", fmt::format("{:.2f}", time_));
    Tooltip("Drag to scrub. Ctrl+wheel zooms, and the middle button pans.");
    if (ImGui::IsItemActive()) {
        time_ = TimeUnderPointer();
        playing_ = false;
    }
    PaintText(corner, fmt::format("{:.2f} of {:.2f} s", time_, Length()), theme::kDim, LaneLabelWidth());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect({corner.x + LaneLabelWidth(), corner.y}, {corner.x + width, bottom}, true);
    list.AddRectFilled(ToGui(corner), {corner.x + width, bottom}, theme::kRaised);
    const double step = RoundTimeStep(Em(3.5F) / zoom_);
    for (auto mark = static_cast<int64_t>(start_ / step);; mark++) {
        const auto time = static_cast<float>(static_cast<double>(mark) * step);
        const float x = std::round(PixelOf(time));
        if (x > corner.x + width) break;
        list.AddLine({x, corner.y + LaneHeight() / 2}, {x, bottom}, theme::kDim);
        PaintText({x + 3, corner.y + 1}, fmt::format("{:g}", time), theme::kDim);
    }
    const float head = std::round(PixelOf(time_)) + 0.5F;
    list.AddTriangleFilled({head - Em(0.35F), bottom - Em(0.5F)}, {head + Em(0.35F), bottom - Em(0.5F)}, {head, bottom},
                           theme::kAccent);
    list.PopClipRect();
}

void ClipPanel::DrawKey(size_t track, size_t key, float top) {
    const bool selected = track == track_ && key == key_;
    const float time = clip_->Tracks()[track].keys[key].time;
    const Vec2 center{std::round(PixelOf(selected ? dragged_.value_or(time) : time)) + 0.5F, top + LaneHeight() / 2};
    const float radius = Em(0.42F);
    ImGui::SetCursorScreenPos({center.x - radius, top});
    ImGui::PushID(static_cast<int>(key));
    ImGui::InvisibleButton("key", {radius * 2, LaneHeight()});
    ImGui::PopID();
    Landmark(fmt::format("Key {} {}", track, key), fmt::format("{}", time));
    if (ImGui::IsItemActivated()) {
        track_ = track;
        key_ = key;
        time_ = time;
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) dragged_ = TimeUnderPointer();
    if (selected && dragged_ && !ImGui::IsItemActive()) {
        Command([this, track, key, to = *dragged_](ClipDocument& clip) {
            key_ = clip.MoveKey(track, key, to);
            time_ = to;
        });
        dragged_.reset();
    }
    const uint32_t color = selected ? theme::kWarning : ImGui::IsItemHovered() ? theme::kText : theme::kPrefab;
    ImGui::GetWindowDrawList()->AddCircleFilled(ToGui(center), radius, color, clip_->Tracks()[track].keyed ? 4 : 12);
}

void ClipPanel::DrawLane(size_t index, float width) {
    const ClipTrack& track = clip_->Tracks()[index];
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const Vec2 lane = corner + Vec2{LaneLabelWidth(), 0};
    const Vec2 end = corner + Vec2{width, LaneHeight()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (index == track_) list.AddRectFilled(ToGui(corner), {lane.x, end.y - 1}, theme::kSelected);
    PaintText(corner + Vec2{Em(0.2F), Em(0.15F)}, track.label, theme::kText, LaneLabelWidth() - Em(0.4F));

    ImGui::PushID(static_cast<int>(index));
    ImGui::PushClipRect(ToGui(lane), ToGui(end), true);
    list.AddRectFilled(ToGui(lane), {end.x, end.y - 1}, theme::kField);
    list.AddRectFilled({PixelOf(0), lane.y}, {PixelOf(Length()), end.y - 1},
                       Faded(theme::kSelected, index == track_ ? 150 : 60));
    list.AddLine({std::round(PixelOf(time_)), lane.y - 1}, {std::round(PixelOf(time_)), end.y}, theme::kAccent);
    // Of two widgets in one place, the first gets the click.
    for (size_t key = 0; key < track.keys.size(); key++) DrawKey(index, key, corner.y);
    ImGui::PopClipRect();
    ImGui::SetCursorScreenPos(ToGui(corner));
    if (ImGui::InvisibleButton("lane", {width, LaneHeight()})) track_ = index;
    Landmark(fmt::format("Track {}", index), track.label);
    const bool onLabel = ImGui::GetMousePos().x < lane.x;
    if (onLabel) Tooltip(track.label);
    if (track.keyed && !onLabel && ImGui::IsItemActivated() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        AddKey(index, TimeUnderPointer());
    ImGui::PopID();
}

void ClipPanel::DrawLanes() {
    const float width = std::max(ImGui::GetContentRegionAvail().x, LaneLabelWidth() + Em(4));
    origin_ = ImGui::GetCursorScreenPos().x + LaneLabelWidth() + Em(0.6F);
    const bool outgrown = Length() > lastLength_ && PixelOf(Length()) > ImGui::GetCursorScreenPos().x + width - Em(1);
    lastLength_ = Length();
    if (zoom_ == 0 || outgrown) {
        start_ = 0;
        zoom_ = (width - LaneLabelWidth() - Em(1)) / (Length() > 0 ? Length() * 1.25F : 2);
    }
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows)) PanAndZoom();
    DrawRuler(width);
    ImGui::BeginChild("lanes");
    if (clip_->Tracks().empty()) EmptyHint("Select a node in the scene, then add a track");
    for (size_t i = 0; i < clip_->Tracks().size(); i++) {
        const float top = ImGui::GetCursorPosY();
        DrawLane(i, width);
        ImGui::SetCursorPosY(top + LaneHeight());
    }
    // A click below the tracks brings back the clip's own settings.
    if (ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        track_ = kNoTrack;
    ImGui::EndChild();
}

} // namespace pinion::editor
